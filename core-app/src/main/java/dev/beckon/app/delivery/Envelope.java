package dev.beckon.app.delivery;

import dev.beckon.app.model.Event;
import dev.beckon.app.model.Payload;
import dev.beckon.app.model.Ref;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * An event as a reader gets it.
 *
 * @param seq null on one that is not kept
 * @param audience {@code self} on a personal event
 * @param redelivered true if this consumer may have had it before, else null
 */
public record Envelope(
        UUID id,
        @Nullable Long seq,
        String type,
        Instant occurredAt,
        Event.@Nullable Actor actor,
        Event.Scope scope,
        Ref resource,
        @Nullable String audience,
        Payload payload,
        @Nullable UUID correlationId,
        @Nullable String invocationToken,
        @Nullable Boolean redelivered) {

    static Envelope of(Event event, @Nullable String token, boolean again) {
        return new Envelope(
                event.id(),
                event.seq() == 0 ? null : event.seq(),
                event.type().code(),
                event.occurredAt(),
                event.actor(),
                event.scope(),
                event.resource(),
                event.audienceId() == null ? null : "self",
                event.payload(),
                event.correlationId(),
                token,
                again ? true : null);
    }

    @Override
    public String toString() {
        return "Envelope[" + type + " " + seq + "]";
    }
}
