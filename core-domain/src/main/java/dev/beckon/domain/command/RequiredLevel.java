package dev.beckon.domain.command;

/** The level that a person needs to run a command. An agent's command always needs the right to trigger it too. */
public enum RequiredLevel {
    WRITE,
    TRIGGER
}
