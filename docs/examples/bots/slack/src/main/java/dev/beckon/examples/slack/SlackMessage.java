package dev.beckon.examples.slack;

import com.slack.api.model.event.MessageChangedEvent;
import com.slack.api.model.event.MessageEvent;
import com.slack.api.model.event.MessageFileShareEvent;
import com.slack.api.model.event.MessageThreadBroadcastEvent;
import dev.beckon.domain.trigger.Bot;
import dev.beckon.domain.trigger.MessageBuilder;
import dev.beckon.domain.trigger.MessageFacts;
import dev.beckon.domain.trigger.Origin;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What Slack's four events for a written message have in common, and how that becomes facts. */
record SlackMessage(
        String channel,
        String channelType,
        String ts,
        @Nullable String threadTs,
        @Nullable String user,
        boolean byApp,
        @Nullable String rawText) {

    static SlackMessage of(MessageEvent e) {
        return new SlackMessage(
                e.getChannel(),
                e.getChannelType(),
                e.getTs(),
                e.getThreadTs(),
                e.getUser(),
                e.getBotId() != null,
                e.getText());
    }

    static SlackMessage of(MessageFileShareEvent e) {
        return new SlackMessage(
                e.getChannel(),
                e.getChannelType(),
                e.getTs(),
                e.getThreadTs(),
                e.getUser(),
                Boolean.TRUE.equals(e.getDisplayAsBot()),
                e.getText());
    }

    static SlackMessage of(MessageThreadBroadcastEvent e) {
        return new SlackMessage(
                e.getChannel(), e.getChannelType(), e.getTs(), e.getThreadTs(), e.getUser(), false, e.getText());
    }

    /** The event's own ts is that of the edit; the message keeps the one that it was posted with. */
    static SlackMessage of(MessageChangedEvent e) {
        var m = e.getMessage();
        return new SlackMessage(
                e.getChannel(),
                e.getChannelType(),
                m.getTs(),
                m.getThreadTs(),
                m.getUser(),
                m.getBotId() != null,
                m.getText());
    }

    String text() {
        return Objects.requireNonNullElse(rawText, "");
    }

    /** The ts of the thread that it is a reply in. A message with replies names itself, but stands in the channel. */
    @Nullable
    String thread() {
        return ts.equals(threadTs) ? null : threadTs;
    }

    MessageFacts<String> facts(Bot<String> bot, boolean threadJoined, Predicate<String> mayTrigger) {
        return place(bot, threadJoined)
                .origin(origin(bot))
                .authorHasTrigger(user != null && mayTrigger.test(user))
                .mentioned(bot.mentionedIn(text()))
                .build();
    }

    private MessageBuilder<String> place(Bot<String> bot, boolean threadJoined) {
        String thread = thread();
        // In a group chat (mpim) people also talk to each other, so it counts as a channel.
        if ("im".equals(channelType)) {
            return bot.inDirectChat(channel, ts);
        }
        if (thread == null) {
            return bot.inChannel(channel, ts);
        }
        return threadJoined ? bot.inJoinedThread(channel, thread, ts) : bot.inUnjoinedThread(channel, thread, ts);
    }

    private Origin origin(Bot<String> bot) {
        if (byApp || bot.agent().id().equals(user)) {
            return Origin.AGENT;
        }
        return user == null || user.equals("USLACKBOT") ? Origin.SYSTEM : Origin.HUMAN;
    }
}
