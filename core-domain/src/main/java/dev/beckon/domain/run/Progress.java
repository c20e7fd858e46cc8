package dev.beckon.domain.run;

import java.time.Instant;
import java.util.Locale;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * How far a run has come.
 *
 * @param reason why it failed or was cancelled
 * @param since when it entered the state
 * @param startJti the token that last set it running, which alone may repeat that start
 * @param leaseExpiresAt set while it is running
 * @param cancelReason set once its agent has been asked to stop, together with the time
 */
public record Progress(
        RunState state,
        @Nullable String reason,
        Instant since,
        @Nullable Instant startedAt,
        @Nullable UUID startJti,
        @Nullable Instant leaseExpiresAt,
        @Nullable String cancelReason,
        @Nullable Instant cancelRequestedAt) {

    /** Whether the agent has been asked to stop. */
    public boolean isStopping() {
        return cancelReason != null;
    }

    Progress running(UUID jti, Instant now, Instant lease) {
        require(RunState.RUNNING);
        return new Progress(
                RunState.RUNNING,
                null,
                now,
                startedAt == null ? now : startedAt,
                jti,
                lease,
                cancelReason,
                cancelRequestedAt);
    }

    Progress halted(RunState next, @Nullable String why, Instant now) {
        require(next);
        return new Progress(next, why, now, startedAt, startJti, null, cancelReason, cancelRequestedAt);
    }

    Progress leasedUntil(Instant lease) {
        return new Progress(state, reason, since, startedAt, startJti, lease, cancelReason, cancelRequestedAt);
    }

    Progress stopping(String why, Instant now) {
        return new Progress(state, reason, since, startedAt, startJti, leaseExpiresAt, why, now);
    }

    private void require(RunState next) {
        if (!state.mayBecome(next)) {
            throw refusal("become " + words(next));
        }
    }

    InvalidTransition refusal(String what) {
        return new InvalidTransition("A run that is " + words(state) + " cannot " + what + ".");
    }

    private static String words(RunState state) {
        return state.name().toLowerCase(Locale.ROOT);
    }
}
