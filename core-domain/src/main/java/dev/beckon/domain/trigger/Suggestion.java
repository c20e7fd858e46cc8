package dev.beckon.domain.trigger;

import java.util.List;
import java.util.stream.Collectors;

/**
 * Changes that together make an agent answer, none of which can be left out.
 *
 * @param <I> your id type
 * @param facts the message once the changes are made
 * @param decision what the rules decide for those facts: a new run, or a follow-up to the agent's own
 */
public record Suggestion<I>(List<Change> changes, MessageFacts<I> facts, Decision.Candidate<I> decision) {

    /** Copies the list. */
    public Suggestion {
        changes = List.copyOf(changes);
    }

    /** The agent that would answer. */
    public AgentFacts<I> agent() {
        return decision.agent();
    }

    /** The changes as one English sentence, with no id or name in it. */
    public String explanation() {
        return changes.stream().map(Change::phrase).collect(Collectors.joining(", and ", "To get an answer, ", "."));
    }
}
