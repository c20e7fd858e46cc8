package dev.beckon.domain.trigger;

import static dev.beckon.domain.trigger.InvalidFactsException.requireId;
import static dev.beckon.domain.trigger.InvalidFactsException.required;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Everything that decides whether an agent answers one new message. An instance is always valid.
 *
 * @param <I> your id type, such as {@code String}, {@code Long} or {@code UUID}; it needs only {@code equals}
 * @param voice whether it is a voice message
 * @param threadOperator the agent that the thread was made with; always null in a main thread
 * @param channelOperator the agent that operates the channel now
 * @param mentioned the agents that the message mentions, without people; of a repeated id the first counts
 * @param authorHasTrigger whether the author may start agents in this channel
 * @param activeRun the run that holds the message's thread
 */
public record MessageFacts<I>(
        I messageId,
        I threadId,
        I channelId,
        Origin origin,
        boolean voice,
        ChannelKind channelKind,
        ThreadKind threadKind,
        @Nullable AgentFacts<I> threadOperator,
        @Nullable AgentFacts<I> channelOperator,
        Switches switches,
        List<AgentFacts<I>> mentioned,
        boolean authorHasTrigger,
        @Nullable ActiveRun<I> activeRun,
        VoiceMode voiceMode) {

    /** Throws {@link InvalidFactsException} for facts that are missing or cannot be true together. */
    public MessageFacts {
        requireId(messageId, "messageId");
        requireId(threadId, "threadId");
        requireId(channelId, "channelId");
        required(origin, "origin");
        required(channelKind, "channelKind");
        required(threadKind, "threadKind");
        required(switches, "switches");
        required(voiceMode, "voiceMode");
        for (AgentFacts<I> agent : required(mentioned, "mentioned")) {
            if (agent == null) {
                throw new InvalidFactsException("mentioned", "must not hold null");
            }
        }
        mentioned = List.copyOf(mentioned);
        if (threadKind == ThreadKind.MAIN && threadOperator != null) {
            throw new InvalidFactsException(
                    "threadOperator", "must be absent in a main thread, which follows the channel");
        }
        if (threadKind == ThreadKind.MAIN && channelKind == ChannelKind.FORUM) {
            throw new InvalidFactsException("threadKind", "must not be main in a forum, which has no main thread");
        }
        if (channelKind == ChannelKind.DM && (threadOperator != null || channelOperator != null)) {
            throw new InvalidFactsException(
                    threadOperator != null ? "threadOperator" : "channelOperator",
                    "must be absent in a dm, which is between people; a direct chat with a bot is a text channel");
        }
    }

    /** Starts with a text message in the main thread of a text channel, which grants nothing and has no operator. */
    public static <I> MessageBuilder<I> builder(I channelId, I threadId, I messageId) {
        return new MessageBuilder<>(channelId, threadId, messageId);
    }

    /** Starts with these facts, to change some. */
    public MessageBuilder<I> toBuilder() {
        return builder(channelId, threadId, messageId)
                .origin(origin)
                .voice(voice)
                .channelKind(channelKind)
                .threadKind(threadKind)
                .threadOperator(threadOperator)
                .channelOperator(channelOperator)
                .switches(switches)
                .mentioned(mentioned)
                .authorHasTrigger(authorHasTrigger)
                .activeRun(activeRun)
                .voiceMode(voiceMode);
    }

    /** The agent in charge where the message stands: the channel's in a main thread, else the thread's own. */
    public @Nullable AgentFacts<I> operator() {
        return threadKind == ThreadKind.MAIN ? channelOperator : threadOperator;
    }
}
