package dev.beckon.app.model;

import dev.beckon.domain.trigger.Outcome;
import dev.beckon.domain.trigger.Step;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What Beckon decided when a message came, and why. It never changes afterwards.
 *
 * @param threadId where the run lives
 */
public record Dispatch(
        Outcome outcome,
        Step step,
        @Nullable String reason,
        String explanation,
        @Nullable UUID agentId,
        @Nullable UUID runId,
        @Nullable UUID threadId) {

    /** The same, with the run that it led to. */
    public Dispatch ledTo(UUID run, UUID thread) {
        return new Dispatch(outcome, step, reason, explanation, agentId, run, thread);
    }
}
