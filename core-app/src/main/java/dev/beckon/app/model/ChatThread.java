package dev.beckon.app.model;

import dev.beckon.domain.access.Channel;
import dev.beckon.domain.access.Resource;
import dev.beckon.domain.trigger.ThreadKind;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A channel's main thread, or one beside it.
 *
 * @param title empty until somebody gives it one
 * @param operatorAgentId the agent that it is fixed to; always null in a main thread, which follows the channel
 */
public record ChatThread(
        UUID id,
        UUID channelId,
        ThreadKind kind,
        String title,
        TitleSource titleSource,
        @Nullable UUID parentMessageId,
        @Nullable UUID operatorAgentId,
        boolean closed,
        Instant createdAt,
        long version) {

    /** The main thread of a channel. */
    public static ChatThread main(UUID id, UUID channelId, Instant now) {
        return new ChatThread(id, channelId, ThreadKind.MAIN, "", TitleSource.AUTO, null, null, false, now, 1);
    }

    /** A new thread of kind {@code thread}. */
    public static ChatThread opened(
            UUID id,
            UUID channelId,
            String title,
            @Nullable UUID parentMessageId,
            @Nullable UUID operatorId,
            Instant now) {
        TitleSource source = title.isEmpty() ? TitleSource.AUTO : TitleSource.USER;
        return new ChatThread(
                id, channelId, ThreadKind.THREAD, title, source, parentMessageId, operatorId, false, now, 1);
    }

    /** The next version, with a title that a person chose. */
    public ChatThread titled(String value) {
        return next(value, TitleSource.USER, operatorAgentId, closed);
    }

    /** The next version, fixed to another agent or to none. */
    public ChatThread fixedTo(@Nullable UUID agentId) {
        return next(title, titleSource, agentId, closed);
    }

    /** The next version, closed or open again. */
    public ChatThread withClosed(boolean value) {
        return next(title, titleSource, operatorAgentId, value);
    }

    /** This thread, as the rights see it. */
    public Resource.Place in(Channel channel) {
        return new Resource.Place(channel, kind, operatorAgentId);
    }

    private ChatThread next(String newTitle, TitleSource source, @Nullable UUID operator, boolean done) {
        return new ChatThread(
                id, channelId, kind, newTitle, source, parentMessageId, operator, done, createdAt, version + 1);
    }

    /** Whether somebody chose the title. */
    public enum TitleSource {
        AUTO,
        USER
    }
}
