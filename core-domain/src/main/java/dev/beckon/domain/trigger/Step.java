package dev.beckon.domain.trigger;

/** The row of the decision table that decided. A message passes the rows in this order. */
public enum Step {
    ORIGIN,
    DIRECT_MESSAGE,
    MENTIONS,
    TRIGGER_RIGHT,
    VOICE,
    ACTIVE_RUN,
    INVOKE_CHECK,
    /** The only step of a command. */
    COMMAND
}
