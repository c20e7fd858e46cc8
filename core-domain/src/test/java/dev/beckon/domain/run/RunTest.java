package dev.beckon.domain.run;

import static dev.beckon.domain.run.Stages.COMPLETED;
import static dev.beckon.domain.run.Stages.DELIVERED;
import static dev.beckon.domain.run.Stages.LIMITS;
import static dev.beckon.domain.run.Stages.NOW;
import static dev.beckon.domain.run.Stages.QUEUED;
import static dev.beckon.domain.run.Stages.RUNNING;
import static dev.beckon.domain.run.Stages.STOPPING;
import static dev.beckon.domain.run.Stages.WAITING;
import static dev.beckon.domain.run.Stages.after;
import static dev.beckon.domain.run.Stages.id;
import static dev.beckon.domain.run.Stages.offer;
import static dev.beckon.domain.run.Stages.withTwoFollowUps;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.beckon.domain.trigger.TriggerKind;
import dev.beckon.domain.trigger.TriggerState;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            QUEUED        | [RUNNING, FAILED, CANCELLED]
            RUNNING       | [WAITING_INPUT, COMPLETED, FAILED, CANCELLED]
            WAITING_INPUT | [RUNNING, FAILED, CANCELLED]
            COMPLETED     | []
            FAILED        | []
            CANCELLED     | []
            """)
    void eachStateMayBecomeTheseAndNoOther(RunState state, String next) {
        assertThat(Stream.of(RunState.values()).filter(state::mayBecome).toList())
                .hasToString(next);
    }

    @Test
    void theMessageShowsHowFarTheRunIs() {
        assertThat(List.of(
                        QUEUED,
                        DELIVERED,
                        RUNNING,
                        WAITING,
                        COMPLETED,
                        RUNNING.finished(RunState.FAILED, null, NOW),
                        QUEUED.cancelled("why", NOW)))
                .map(Run::triggerState)
                .containsExactly(
                        TriggerState.RECEIVED,
                        TriggerState.QUEUED,
                        TriggerState.WORKING,
                        TriggerState.WORKING,
                        TriggerState.DONE,
                        TriggerState.FAILED,
                        TriggerState.CANCELLED);
    }

    @Test
    void workIsOfferedInOrderAndNotToARunThatStops() {
        assertThat(withTwoFollowUps(QUEUED).openOffers()).map(Offer::seq).containsExactly(10L, 11L, 12L);
        assertThat(withTwoFollowUps(RUNNING).openOffers()).map(Offer::jti).containsExactly(null, id(52));
        assertThat(withTwoFollowUps(STOPPING).openOffers()).isEmpty();
        assertThat(withTwoFollowUps(COMPLETED).openOffers()).isEmpty();
    }

    @Test
    void anAbsorbedFollowUpIsGoneAndRenewsTheLease() {
        Run run = withTwoFollowUps(RUNNING);

        Run absorbed = run.absorbed(run.followUp(id(12)).orElseThrow(), after(5), LIMITS);

        assertThat(absorbed.followUps()).containsExactly(offer(11));
        assertThat(absorbed.followUp(id(12))).isEmpty();
        assertThat(absorbed.progress().leaseExpiresAt()).isEqualTo(after(15));
    }

    @Test
    void aFollowUpStartsAWaitingRunAgainWhichKeepsItsFirstStart() {
        Run run = withTwoFollowUps(WAITING);

        Run again = run.started(run.followUps().get(1), after(5), LIMITS);

        assertThat(again.progress())
                .isEqualTo(new Progress(RunState.RUNNING, null, after(5), NOW, id(52), after(15), null, null));
        assertThat(again.followUps()).containsExactly(offer(11));
    }

    @Test
    void aWaitingRunCanAskItsQuestionAndGetsNoLeaseForIt() {
        Run asked = WAITING.replied(after(5), LIMITS);

        assertThat(asked.replyCount()).isOne();
        assertThat(asked.version()).isEqualTo(WAITING.version() + 1);
        assertThat(asked.progress().leaseExpiresAt()).isNull();
    }

    @Test
    void aStartedRunIsAskedToStopAndTheFirstReasonStays() {
        assertThat(WAITING.cancelled("access_revoked", NOW).progress())
                .extracting(Progress::state, Progress::cancelReason)
                .containsExactly(RunState.WAITING_INPUT, "access_revoked");
        assertThat(STOPPING.cancelled("access_revoked", after(1))).isEqualTo(STOPPING);
    }

    @Test
    void anObeyedCancelKeepsItsReasonAndACompletionHasNone() {
        assertThat(List.of(
                        STOPPING.finished(RunState.CANCELLED, "mine", NOW),
                        STOPPING.finished(RunState.FAILED, "mine", NOW),
                        RUNNING.finished(RunState.CANCELLED, "mine", NOW),
                        RUNNING.finished(RunState.COMPLETED, "mine", NOW)))
                .map(run -> run.progress().reason())
                .containsExactly("user_cancelled", "mine", "mine", null);
    }

    @Test
    void theSameEndAgainChangesNothing() {
        assertThat(COMPLETED.finished(RunState.COMPLETED, null, after(1))).isEqualTo(COMPLETED);
    }

    @Test
    void whatTheStateDoesNotAllowIsRefusedInWords() {
        assertRefused("completed cannot become cancelled", () -> COMPLETED.cancelled("why", NOW));
        assertRefused("running cannot become running", () -> RUNNING.started(RUNNING.invocation(), NOW, LIMITS));
        assertRefused("queued cannot become waiting_input", () -> QUEUED.awaitingInput(NOW));
        assertRefused("queued cannot reply", () -> QUEUED.replied(NOW, LIMITS));
        assertRefused("completed cannot go on", () -> COMPLETED.heardFrom(NOW, LIMITS));
        assertRefused("waiting_input cannot do that", () -> WAITING.working(NOW, LIMITS));
        assertRefused("without a final state", () -> RUNNING.finished(RunState.WAITING_INPUT, null, NOW));
        assertRefused("takes no follow-up", () -> withTwoFollowUps(STOPPING).absorbed(offer(11), NOW, LIMITS));
    }

    @Test
    void aCauseIsAMessageOrACommand() {
        assertThat(offer(10).cause())
                .extracting(Cause::messageId, Cause::commandId)
                .containsExactly(id(10), null);
        assertThat(new Cause(TriggerKind.COMMAND, id(10), id(5), id(2), true))
                .extracting(Cause::messageId, Cause::commandId)
                .containsExactly(null, id(10));
    }

    private static void assertRefused(String words, ThrowingCallable step) {
        assertThatThrownBy(step).isInstanceOf(InvalidTransition.class).hasMessageContaining(words);
    }
}
