package dev.beckon.domain.command;

import dev.beckon.domain.trigger.AgentFacts;

/** What a {@link Venue} has to know of whoever registered a command. */
public sealed interface Owner {
    /** An agent, with the facts that the trigger decision takes too. */
    record Agent(AgentFacts<?> facts) implements Owner {}

    /** An app, which is never an operator and needs no leave to be a guest. */
    record App(boolean active, boolean writeOnChannel) implements Owner {}
}
