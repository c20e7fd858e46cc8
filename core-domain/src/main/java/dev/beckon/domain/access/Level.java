package dev.beckon.domain.access;

/** How much a principal may do in a channel. Each level includes those before it. */
public enum Level {
    /** See the channel and its messages. */
    READ,
    /** Post, and make threads. */
    WRITE,
    /** Start agents and run commands. */
    TRIGGER
}
