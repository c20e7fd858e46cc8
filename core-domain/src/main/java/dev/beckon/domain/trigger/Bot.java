package dev.beckon.domain.trigger;

import static dev.beckon.domain.trigger.InvalidFactsException.required;

import dev.beckon.domain.text.PlatformMentions;
import java.util.List;

/**
 * Presets for one bot on a chat platform. Each fills in where a message stands and adds no rule. You add who wrote it,
 * whether they may start the bot, and whom it mentions.
 *
 * @param <I> your id type
 * @param switches how the bot behaves in channels and threads
 */
public record Bot<I>(AgentFacts<I> agent, Switches switches) {

    /** Throws {@link InvalidFactsException} if either is missing. */
    public Bot {
        required(agent, "agent");
        required(switches, "switches");
    }

    /** The bot with this user id, which may write wherever it gets messages, with {@link Switches#DEFAULTS}. */
    public static <I> Bot<I> of(I userId) {
        return new Bot<>(AgentFacts.of(userId).withWriteOnChannel(true), Switches.DEFAULTS);
    }

    /** A copy that behaves otherwise, say in one channel. */
    public Bot<I> withSwitches(Switches value) {
        return new Bot<>(agent, value);
    }

    /**
     * For {@link MessageBuilder#mentioned}: this bot, if the text {@linkplain PlatformMentions mentions} its id as
     * {@code toString} writes it, and else nobody.
     */
    public List<AgentFacts<I>> mentionedIn(String text) {
        return PlatformMentions.idsIn(text).contains(agent.id().toString()) ? List.of(agent) : List.of();
    }

    /** A message in a channel, outside any thread. By default the bot answers a mention, in a new thread. */
    public MessageBuilder<I> inChannel(I channelId, I messageId) {
        return message(channelId, channelId, messageId);
    }

    /** A message in a thread that the bot has answered in. By default it answers without a mention. */
    public MessageBuilder<I> inJoinedThread(I channelId, I threadId, I messageId) {
        return message(channelId, threadId, messageId)
                .threadKind(ThreadKind.THREAD)
                .threadOperator(agent);
    }

    /**
     * A message in a thread where people talk among themselves. The thread has no operator, so whatever the switches
     * say the bot answers only a mention, as a guest.
     */
    public MessageBuilder<I> inUnjoinedThread(I channelId, I threadId, I messageId) {
        return message(channelId, threadId, messageId)
                .threadKind(ThreadKind.THREAD)
                .switches(switches.withAllowMentionedAgents(true));
    }

    /**
     * A message in a private chat between one person and the bot, which answers everything, in place. This is not
     * {@link ChannelKind#DM}: that is a chat between people, where no agent ever answers.
     */
    public MessageBuilder<I> inDirectChat(I chatId, I messageId) {
        return inChannel(chatId, messageId)
                .switches(switches.withFreeResponse(true).withAutoThread(false));
    }

    private MessageBuilder<I> message(I channelId, I threadId, I messageId) {
        return MessageFacts.builder(channelId, threadId, messageId)
                .channelOperator(agent)
                .switches(switches);
    }
}
