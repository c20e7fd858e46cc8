package dev.beckon.domain.trigger;

/** Who turns a voice message into text. */
public enum VoiceMode {
    /** Nobody: a voice message that would trigger is rejected. */
    OFF,
    /** The answering agent, if it has {@link AgentFacts#voiceInput()}. */
    AGENT,
    /** A transcription service, whatever the agent can do. */
    SERVICE
}
