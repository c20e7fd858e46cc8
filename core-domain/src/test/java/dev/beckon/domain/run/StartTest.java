package dev.beckon.domain.run;

import static dev.beckon.domain.run.Stages.COMPLETED;
import static dev.beckon.domain.run.Stages.DELIVERED;
import static dev.beckon.domain.run.Stages.JTI;
import static dev.beckon.domain.run.Stages.NOW;
import static dev.beckon.domain.run.Stages.RUNNING;
import static dev.beckon.domain.run.Stages.WAITING;
import static dev.beckon.domain.run.Stages.after;
import static dev.beckon.domain.run.Stages.id;
import static dev.beckon.domain.run.Stages.withTwoFollowUps;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.beckon.domain.run.Start.Result;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class StartTest {
    @Test
    void onlyTheNewestTokenStartsAQueuedRunAndOnlyBeforeItExpires() {
        assertThat(judged(DELIVERED, JTI)).isEqualTo(new Start(Result.STARTS, DELIVERED.invocation()));
        assertThat(judged(DELIVERED, id(49)).result()).isEqualTo(Result.SUPERSEDED);
        assertThat(Start.judge(DELIVERED, JTI, NOW, NOW).result()).isEqualTo(Result.EXPIRED);
    }

    @Test
    void onlyTheTokenThatStartedARunMayRepeatTheStartEvenOnceExpired() {
        assertThat(Start.judge(RUNNING, JTI, NOW, after(5)).result()).isEqualTo(Result.REPEATS);
        assertThat(judged(RUNNING, id(49)).result()).isEqualTo(Result.ALREADY_STARTED);
    }

    @Test
    void aFollowUpsTokenStartsAWaitingRunButNotAQueuedOne() {
        assertThat(judged(withTwoFollowUps(WAITING), id(52)).offer().seq()).isEqualTo(12);
        assertThat(judged(withTwoFollowUps(DELIVERED), id(52)).result()).isEqualTo(Result.SUPERSEDED);
    }

    @Test
    void anEndedRunCannotBeStarted() {
        assertThatThrownBy(() -> judged(COMPLETED, JTI)).isInstanceOf(InvalidTransition.class);
    }

    private static Start judged(Run run, UUID jti) {
        return Start.judge(run, jti, after(60), NOW);
    }
}
