package dev.beckon.domain.trigger;

/**
 * How far an agent got with a message. Settling gives {@link #RECEIVED} or {@link #FAILED}; the others follow the run.
 */
public enum TriggerState {
    RECEIVED,
    QUEUED,
    WORKING,
    DONE,
    FAILED,
    CANCELLED,
    FOLLOWUP_DELIVERED
}
