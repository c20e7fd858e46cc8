package dev.beckon.domain.trigger;

import static dev.beckon.domain.trigger.InvalidFactsException.requireId;
import static dev.beckon.domain.trigger.InvalidFactsException.required;

import org.jspecify.annotations.Nullable;

/**
 * Everything that decides what becomes of an agent's command. The caller's rights are not among it: they are the
 * {@link Check} that follows.
 *
 * @param <I> your id type
 * @param owner the agent that registered the command
 * @param control whether it steers the agent (pause, switch model) instead of starting a run
 * @param activeRun the run that holds the thread
 */
public record CommandFacts<I>(
        I commandId,
        I threadId,
        AgentFacts<I> owner,
        boolean control,
        @Nullable ActiveRun<I> activeRun) {

    /** Throws {@link InvalidFactsException} without an id or an owner. */
    public CommandFacts {
        requireId(commandId, "commandId");
        requireId(threadId, "threadId");
        required(owner, "owner");
    }
}
