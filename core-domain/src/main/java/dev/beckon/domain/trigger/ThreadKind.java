package dev.beckon.domain.trigger;

/** Where in a channel a message stands. */
public enum ThreadKind {
    /** The channel's own timeline. Its operator is whoever operates the channel now. */
    MAIN,
    /** Any other thread. It keeps the operator that it was made with. */
    THREAD
}
