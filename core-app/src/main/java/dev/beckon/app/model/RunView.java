package dev.beckon.app.model;

import dev.beckon.domain.access.Principal;
import dev.beckon.domain.run.Cause;
import dev.beckon.domain.run.Progress;
import dev.beckon.domain.run.Run;
import dev.beckon.domain.run.RunState;
import dev.beckon.domain.trigger.TriggerKind;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A run as the API shows it: without its tokens and offers. */
public record RunView(
        UUID id,
        UUID threadId,
        UUID channelId,
        UUID agentId,
        PrincipalRef triggeredBy,
        TriggerKind triggerKind,
        @Nullable UUID messageId,
        @Nullable UUID commandId,
        RunState state,
        @Nullable String stateReason,
        int replyCount,
        boolean cancelRequested,
        @Nullable Instant leaseExpiresAt,
        Instant createdAt,
        @Nullable Instant startedAt,
        @Nullable Instant endedAt,
        long version) {

    /** The view of a run that this person started. */
    public static RunView of(Run run, Principal starter) {
        Cause cause = run.invocation().cause();
        Progress progress = run.progress();
        return new RunView(
                run.id(),
                run.threadId(),
                run.channelId(),
                run.agentId(),
                PrincipalRef.of(starter),
                cause.kind(),
                cause.messageId(),
                cause.commandId(),
                run.state(),
                progress.reason(),
                run.replyCount(),
                progress.isStopping(),
                progress.leaseExpiresAt(),
                run.createdAt(),
                progress.startedAt(),
                run.state().isActive() ? null : progress.since(),
                run.version());
    }
}
