package dev.beckon.domain.run;

import static dev.beckon.domain.run.Stages.COMPLETED;
import static dev.beckon.domain.run.Stages.LIMITS;
import static dev.beckon.domain.run.Stages.NOW;
import static dev.beckon.domain.run.Stages.QUEUED;
import static dev.beckon.domain.run.Stages.RUNNING;
import static dev.beckon.domain.run.Stages.STOPPING;
import static dev.beckon.domain.run.Stages.WAITING;
import static dev.beckon.domain.run.Stages.after;
import static org.assertj.core.api.Assertions.assertThat;

import dev.beckon.domain.access.Denial;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EndingTest {
    @Test
    void aRunThatWaitsTooLongFindsItsAgentUnavailable() {
        assertDueRightAfter(1000, QUEUED, NOW, new Ending(RunState.FAILED, "agent_unavailable"));
        assertDueRightAfter(1000, WAITING, NOW, new Ending(RunState.FAILED, "agent_unavailable"));
    }

    @Test
    void aSilentRunGoesStaleButGetsAFullTermAfterAnOutage() {
        assertDueRightAfter(10, RUNNING, Instant.EPOCH, new Ending(RunState.FAILED, "stale"));
        assertDueRightAfter(60, RUNNING, after(50), new Ending(RunState.FAILED, "stale"));
    }

    @Test
    void heartbeatsCannotHoldAThreadForGood() {
        assertDueRightAfter(100, RUNNING.heardFrom(after(99), LIMITS), NOW, new Ending(RunState.FAILED, "timeout"));
    }

    @Test
    void anIgnoredCancelEndsTheRunAfterItsGrace() {
        assertDueRightAfter(3, STOPPING, NOW, new Ending(RunState.CANCELLED, "cancel_timeout"));
        assertDueRightAfter(
                3, RUNNING.cancelled("access_revoked", NOW), NOW, new Ending(RunState.CANCELLED, "access_revoked"));
    }

    @Test
    void anEndedRunHasNoDeadline() {
        assertThat(Ending.due(COMPLETED, after(5000), NOW, LIMITS)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "BILLING_MODE_PERSONAL_NOT_HOLDER, true, billing_mode_personal_not_holder",
        "TOOL_CLASS_OWNER_ONLY, true, tool_class_owner_only",
        "CHANNEL_READ_ONLY, true, channel_read_only",
        "CHANNEL_ARCHIVED, true, channel_read_only",
        "PRINCIPAL_INACTIVE, true, user_disabled",
        "AGENT_NOT_REACHABLE, false, agent_disabled",
        "AGENT_NOT_REACHABLE, true, access_revoked",
        "LEVEL_INSUFFICIENT, false, access_revoked"
    })
    void aRefusalAtDeliveryShowsThisReason(Denial denial, boolean agentActive, String reason) {
        assertThat(Ending.reasonFor(denial, agentActive)).isEqualTo(reason);
    }

    private static void assertDueRightAfter(int seconds, Run run, Instant awakeSince, Ending ending) {
        assertThat(Ending.due(run, after(seconds), awakeSince, LIMITS)).isEmpty();
        assertThat(Ending.due(run, after(seconds).plusNanos(1), awakeSince, LIMITS))
                .contains(ending);
    }
}
