package dev.beckon.domain.trigger;

/** Who wrote a message. Only {@link #HUMAN} ever triggers, so agents cannot set each other off. */
public enum Origin {
    HUMAN,
    /** An agent or any other bot, your own included. */
    AGENT,
    /** An integration, such as an incoming webhook. */
    APP,
    /** History copied from elsewhere. */
    IMPORT,
    /** A line that the chat itself wrote, such as a notice that someone joined. */
    SYSTEM
}
