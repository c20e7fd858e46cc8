package dev.beckon.app.model;

import dev.beckon.domain.access.Channel;
import dev.beckon.domain.access.Principal;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Something that happened.
 *
 * @param seq its place in the log, without gaps; 0 for a signal, which is not kept
 * @param audienceId the one principal that a personal event is for
 * @param payload of the class that its type names
 */
public record Event(
        UUID id,
        long seq,
        EventType type,
        Instant occurredAt,
        @Nullable Actor actor,
        Scope scope,
        Ref resource,
        @Nullable UUID audienceId,
        Payload payload,
        @Nullable UUID correlationId) {
    private static final int BYTES_BESIDE_TEXT = 1024;

    /** About how many bytes it takes. */
    public int weight() {
        return BYTES_BESIDE_TEXT + payload.textLength();
    }

    /** The same event with that payload. */
    public Event with(Payload other) {
        return new Event(id, seq, type, occurredAt, actor, scope, resource, audienceId, other, correlationId);
    }

    /** Who caused an event. */
    public record Actor(UUID id, Principal.Kind kind) {}

    /** Where an event happened, which decides who may get it. */
    public record Scope(
            @Nullable UUID spaceId,
            @Nullable UUID channelId,
            @Nullable UUID threadId) {
        /** In no space. */
        public static final Scope INSTANCE = new Scope(null, null, null);

        /** In a channel, and perhaps in one of its threads. */
        public static Scope of(Channel channel, @Nullable UUID threadId) {
            return new Scope(channel.spaceId(), channel.id(), threadId);
        }
    }
}
