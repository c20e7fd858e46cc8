package dev.beckon.domain.trigger;

import static dev.beckon.domain.trigger.InvalidFactsException.required;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Collects {@link MessageFacts}. Nothing that grants has a default: until you name the origin it does not build, and
 * until you give the author the right no agent answers. Not thread-safe.
 *
 * @param <I> your id type
 */
public final class MessageBuilder<I> {
    private final I channelId;
    private final I threadId;
    private final I messageId;
    private @Nullable Origin origin;
    private boolean voice;
    private ChannelKind channelKind = ChannelKind.TEXT;
    private ThreadKind threadKind = ThreadKind.MAIN;
    private @Nullable AgentFacts<I> threadOperator;
    private @Nullable AgentFacts<I> channelOperator;
    private Switches switches = Switches.DEFAULTS;
    private List<AgentFacts<I>> mentioned = List.of();
    private boolean authorHasTrigger;
    private @Nullable ActiveRun<I> activeRun;
    private VoiceMode voiceMode = VoiceMode.AGENT;

    MessageBuilder(I channelId, I threadId, I messageId) {
        this.channelId = channelId;
        this.threadId = threadId;
        this.messageId = messageId;
    }

    /** Who wrote the message. Required. */
    public MessageBuilder<I> origin(Origin value) {
        origin = value;
        return this;
    }

    /** Whether it is a voice message; by default it is not. */
    public MessageBuilder<I> voice(boolean value) {
        voice = value;
        return this;
    }

    /** By default {@link ChannelKind#TEXT}. */
    public MessageBuilder<I> channelKind(ChannelKind value) {
        channelKind = value;
        return this;
    }

    /** By default {@link ThreadKind#MAIN}. */
    public MessageBuilder<I> threadKind(ThreadKind value) {
        threadKind = value;
        return this;
    }

    /** The agent that the thread was made with; by default none. */
    public MessageBuilder<I> threadOperator(@Nullable AgentFacts<I> value) {
        threadOperator = value;
        return this;
    }

    /** The agent that operates the channel now; by default none. */
    public MessageBuilder<I> channelOperator(@Nullable AgentFacts<I> value) {
        channelOperator = value;
        return this;
    }

    /** By default {@link Switches#DEFAULTS}. */
    public MessageBuilder<I> switches(Switches value) {
        switches = value;
        return this;
    }

    /** All the agents that the message mentions; by default none. A second call replaces the first. */
    public MessageBuilder<I> mentioned(List<AgentFacts<I>> value) {
        mentioned = value;
        return this;
    }

    /** Whether the author may start agents here; by default not. */
    public MessageBuilder<I> authorHasTrigger(boolean value) {
        authorHasTrigger = value;
        return this;
    }

    /** The run that holds the message's thread; by default none. */
    public MessageBuilder<I> activeRun(@Nullable ActiveRun<I> value) {
        activeRun = value;
        return this;
    }

    /** By default {@link VoiceMode#AGENT}. */
    public MessageBuilder<I> voiceMode(VoiceMode value) {
        voiceMode = value;
        return this;
    }

    /** The facts, or an {@link InvalidFactsException} that names the field at fault. */
    public MessageFacts<I> build() {
        return new MessageFacts<>(
                messageId,
                threadId,
                channelId,
                required(origin, "origin"),
                voice,
                channelKind,
                threadKind,
                threadOperator,
                channelOperator,
                switches,
                mentioned,
                authorHasTrigger,
                activeRun,
                voiceMode);
    }
}
