package dev.beckon.domain.trigger;

/** The authorisation to run before an agent gets anything. Its result goes to {@link Triggers#settle}. */
public enum Check {
    /** May this person invoke this agent here? */
    INVOKE,
    /** May this person write here, and invoke the agent of the active run? */
    FOLLOWUP
}
