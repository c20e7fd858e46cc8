package dev.beckon.domain.trigger;

/** The shape of a channel. */
public enum ChannelKind {
    /** Has a main thread, from whose messages other threads grow. */
    TEXT,
    /** Has threads only, and no main thread. */
    FORUM,
    /** A private chat <em>between people</em>, which never triggers. A direct chat with a bot is {@link #TEXT}. */
    DM
}
