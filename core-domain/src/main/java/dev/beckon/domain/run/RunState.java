package dev.beckon.domain.run;

/** Where a run stands. The first three hold its thread. */
public enum RunState {
    QUEUED,
    RUNNING,
    WAITING_INPUT,
    COMPLETED,
    FAILED,
    CANCELLED;

    /** Whether the run has not ended. */
    public boolean isActive() {
        return this == QUEUED || this == RUNNING || this == WAITING_INPUT;
    }

    /** The table of transitions. */
    public boolean mayBecome(RunState next) {
        return switch (next) {
            case QUEUED -> false;
            case RUNNING -> this == QUEUED || this == WAITING_INPUT;
            case WAITING_INPUT, COMPLETED -> this == RUNNING;
            case FAILED, CANCELLED -> isActive();
        };
    }
}
