package dev.beckon.domain.trigger;

/** What a decision was about. */
public enum TriggerKind {
    MESSAGE,
    COMMAND
}
