package dev.beckon.domain.trigger;

/** The kinds of {@link Decision}, for a {@code switch}, a column or a metric. */
public enum Outcome {
    NONE,
    REJECT,
    INVOKE,
    FOLLOWUP,
    CONTROL
}
