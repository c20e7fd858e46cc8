package dev.beckon.domain.trigger;

/** Who transcribes the voice message that an agent is about to get. */
public enum Transcript {
    AGENT,
    SERVICE
}
