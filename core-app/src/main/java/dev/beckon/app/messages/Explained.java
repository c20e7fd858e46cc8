package dev.beckon.app.messages;

import dev.beckon.app.model.Dispatch;
import dev.beckon.domain.trigger.Change;
import dev.beckon.domain.trigger.Outcome;
import dev.beckon.domain.trigger.Step;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The {@link Dispatch} of a dry run, with what would make an agent answer.
 *
 * @param suggestions shortest first; null if an agent answers already, or nothing would help
 */
public record Explained(
        Outcome outcome,
        Step step,
        @Nullable String reason,
        String explanation,
        @Nullable UUID agentId,
        @Nullable UUID runId,
        @Nullable UUID threadId,
        @Nullable List<Advice> suggestions) {

    static Explained of(Dispatch dispatch, List<Advice> suggestions) {
        return new Explained(
                dispatch.outcome(),
                dispatch.step(),
                dispatch.reason(),
                dispatch.explanation(),
                dispatch.agentId(),
                dispatch.runId(),
                dispatch.threadId(),
                suggestions.isEmpty() ? null : suggestions);
    }

    /** Changes that together make this agent answer the caller. */
    public record Advice(UUID agentId, List<Change> changes, String explanation) {}
}
