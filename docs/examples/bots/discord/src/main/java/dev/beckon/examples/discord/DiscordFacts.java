package dev.beckon.examples.discord;

import dev.beckon.domain.trigger.Bot;
import dev.beckon.domain.trigger.MessageBuilder;
import dev.beckon.domain.trigger.MessageFacts;
import dev.beckon.domain.trigger.Origin;
import java.util.function.LongPredicate;
import net.dv8tion.jda.api.entities.Message;
import net.dv8tion.jda.api.entities.channel.ChannelType;
import net.dv8tion.jda.api.entities.channel.attribute.IThreadContainer;
import net.dv8tion.jda.api.entities.channel.concrete.ThreadChannel;

/** How a Discord message becomes facts. Ids stay the longs that they are. */
final class DiscordFacts {
    private DiscordFacts() {}

    static MessageFacts<Long> of(Message message, Bot<Long> bot, boolean threadJoined, LongPredicate mayTrigger) {
        return place(message, bot, threadJoined)
                .origin(origin(message))
                .authorHasTrigger(mayTrigger.test(message.getAuthor().getIdLong()))
                // Not getMentions(): that also lists mentions in quotes.
                .mentioned(bot.mentionedIn(message.getContentRaw()))
                .voice(message.isVoiceMessage())
                .build();
    }

    private static MessageBuilder<Long> place(Message message, Bot<Long> bot, boolean threadJoined) {
        long channel = message.getChannelIdLong();
        long id = message.getIdLong();
        if (message.isFromType(ChannelType.PRIVATE)) {
            return bot.inDirectChat(channel, id);
        }
        // A thread or a forum post is a channel of its own. One that the bot opened stays joined across a restart.
        if (message.getChannel() instanceof ThreadChannel thread) {
            long parent = thread.getParentChannel().getIdLong();
            return threadJoined || thread.getOwnerIdLong() == bot.agent().id()
                    ? bot.inJoinedThread(parent, channel, id)
                    : bot.inUnjoinedThread(parent, channel, id);
        }
        // The chat of a voice channel cannot have threads.
        return message.getChannel() instanceof IThreadContainer
                ? bot.inChannel(channel, id)
                : bot.withSwitches(bot.switches().withAutoThread(false)).inChannel(channel, id);
    }

    private static Origin origin(Message message) {
        if (message.getType().isSystem() || message.getAuthor().isSystem()) {
            return Origin.SYSTEM;
        }
        if (message.isWebhookMessage()) {
            return Origin.APP;
        }
        return message.getAuthor().isBot() ? Origin.AGENT : Origin.HUMAN;
    }
}
