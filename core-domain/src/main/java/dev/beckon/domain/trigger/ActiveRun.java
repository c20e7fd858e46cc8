package dev.beckon.domain.trigger;

import static dev.beckon.domain.trigger.InvalidFactsException.requireId;

/**
 * The run that holds a thread: queued, running or waiting for input. A thread has one at most.
 *
 * @param <I> your id type
 */
public record ActiveRun<I>(I runId, I agentId) {

    /** Throws {@link InvalidFactsException} if an id is missing. */
    public ActiveRun {
        requireId(runId, "runId");
        requireId(agentId, "agentId");
    }
}
