package dev.beckon.domain.run;

import dev.beckon.domain.access.Denial;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A final state, and why Beckon puts a run into it. */
public record Ending(RunState state, @Nullable String reason) {
    /** The reason of a cancel by a person. */
    public static final String USER_CANCELLED = "user_cancelled";

    /**
     * The end that a passed deadline calls for, if any.
     *
     * @param awakeSince the end of the last outage; no agent could call before it, so a lease gets one full term after
     */
    public static Optional<Ending> due(Run run, Instant now, Instant awakeSince, RunLimits limits) {
        Progress progress = run.progress();
        if (!run.state().isActive()) {
            return Optional.empty();
        }
        Instant asked = progress.cancelRequestedAt();
        if (asked != null && now.isAfter(asked.plus(limits.cancelGrace()))) {
            String reason = USER_CANCELLED.equals(progress.cancelReason()) ? "cancel_timeout" : progress.cancelReason();
            return Optional.of(new Ending(RunState.CANCELLED, reason));
        }
        Instant lease = progress.leaseExpiresAt();
        if (lease == null) {
            return failedIf(now.isAfter(progress.since().plus(limits.queuedMaxAge())), "agent_unavailable");
        }
        return failedIf(now.isAfter(lease) && now.isAfter(awakeSince.plus(limits.lease())), "stale")
                .or(() -> failedIf(now.isAfter(progress.since().plus(limits.maxDuration())), "timeout"));
    }

    /** The reason that a run or follow-up shows when the check again refuses it. */
    public static String reasonFor(Denial denial, boolean agentActive) {
        return switch (denial) {
            case BILLING_MODE_PERSONAL_NOT_HOLDER, TOOL_CLASS_OWNER_ONLY -> denial.code();
            case CHANNEL_READ_ONLY, CHANNEL_ARCHIVED -> Denial.CHANNEL_READ_ONLY.code();
            case PRINCIPAL_INACTIVE -> "user_disabled";
            default -> denial == Denial.AGENT_NOT_REACHABLE && !agentActive ? "agent_disabled" : "access_revoked";
        };
    }

    private static Optional<Ending> failedIf(boolean passed, String reason) {
        return passed ? Optional.of(new Ending(RunState.FAILED, reason)) : Optional.empty();
    }
}
