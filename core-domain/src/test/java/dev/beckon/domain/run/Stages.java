package dev.beckon.domain.run;

import dev.beckon.domain.trigger.TriggerKind;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;

/** One run at each stage of its life, all at the same instant. */
final class Stages {
    static final Instant NOW = Instant.parse("2027-01-01T12:00:00Z");
    static final RunLimits LIMITS = new RunLimits(
            Duration.ofSeconds(1000), Duration.ofSeconds(10), Duration.ofSeconds(100), Duration.ofSeconds(3));
    static final UUID JTI = id(50);

    static final Run QUEUED = Run.queued(id(1), id(2), id(3), id(4), offer(10), NOW);
    static final Run DELIVERED = QUEUED.delivered(QUEUED.invocation(), JTI, after(60));
    static final Run RUNNING = DELIVERED.started(DELIVERED.invocation(), NOW, LIMITS);
    static final Run WAITING = RUNNING.awaitingInput(NOW);
    static final Run STOPPING = RUNNING.cancelled(Ending.USER_CANCELLED, NOW);
    static final Run COMPLETED = RUNNING.finished(RunState.COMPLETED, null, NOW);

    private Stages() {}

    static UUID id(int number) {
        return new UUID(0, number);
    }

    static Instant after(int seconds) {
        return NOW.plusSeconds(seconds);
    }

    static Offer offer(int message) {
        return new Offer(new Cause(TriggerKind.MESSAGE, id(message), id(5), id(2), true), message, null, NOW);
    }

    /** With the follow-ups from messages 11 and 12, of which only the second has a token, 52. */
    static Run withTwoFollowUps(Run run) {
        return run.withFollowUps(List.of(offer(11), offer(12))).delivered(offer(12), id(52), after(60));
    }
}
