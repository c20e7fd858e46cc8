package dev.beckon.app.journal;

import dev.beckon.app.model.AuditEntry;
import dev.beckon.app.model.ChatThread;
import dev.beckon.app.model.Event;
import dev.beckon.app.model.EventType;
import dev.beckon.app.model.Message;
import dev.beckon.app.model.Payload;
import dev.beckon.app.model.Ref;
import dev.beckon.app.port.Tx;
import dev.beckon.domain.access.Action;
import dev.beckon.domain.access.Channel;
import dev.beckon.domain.access.Principal;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Writes events and audit entries in the name of whoever drives a unit of work.
 *
 * @param actor null when Beckon acts by itself
 */
public record Journal(
        Tx tx, @Nullable Principal actor, @Nullable UUID correlationId) {

    /** For what Beckon does by itself, such as ending a stale run. */
    public static Journal ofSystem(Tx tx) {
        return new Journal(tx, null, null);
    }

    /** The same unit and request, in another's name. */
    public Journal as(Principal other) {
        return new Journal(tx, other, correlationId);
    }

    /** The scope of a thread. */
    public Event.Scope scope(UUID channelId, @Nullable UUID threadId) {
        return Event.Scope.of(tx.directory().knownChannel(channelId).channel(), threadId);
    }

    /** The {@code seq} that the next event gets. */
    public long nextSeq() {
        return tx.headSeq() + 1;
    }

    /** Appends an event, for one principal or with null for all who may see it, and gives its {@code seq}. */
    public long emit(EventType type, Event.Scope scope, Ref resource, @Nullable UUID audienceId, Payload payload) {
        Event event = event(tx.newId(), nextSeq(), type, scope, resource, audienceId, payload);
        tx.append(event);
        return event.seq();
    }

    /** Sends an event that is not kept. */
    public void signal(EventType type, Event.Scope scope, Ref resource, @Nullable UUID audienceId, Payload payload) {
        signal(tx.newId(), type, scope, resource, audienceId, payload);
    }

    /** The same with a given id, by which it can be found. */
    public Event signal(
            UUID id, EventType type, Event.Scope scope, Ref resource, @Nullable UUID audienceId, Payload payload) {
        Event signal = event(id, 0, type, scope, resource, audienceId, payload);
        tx.signal(signal);
        return signal;
    }

    /** Stores a message and announces it. A new one must have {@link #nextSeq()} as its {@code seq}. */
    public Message save(Message message) {
        tx.put(message);
        emit(
                message.version() == 1 ? EventType.MESSAGE_CREATED : EventType.MESSAGE_UPDATED,
                scope(message.channelId(), message.threadId()),
                Ref.Kind.MESSAGE.of(message.id(), message.version()),
                null,
                new Payload.OfMessage(message));
        return message;
    }

    /** Stores a thread and announces it. */
    public ChatThread save(ChatThread thread) {
        tx.put(thread);
        emit(
                thread.version() == 1 ? EventType.THREAD_CREATED : EventType.THREAD_UPDATED,
                scope(thread.channelId(), thread.id()),
                Ref.Kind.THREAD.of(thread.id(), thread.version()),
                null,
                new Payload.OfThread(thread));
        return thread;
    }

    /** Announces a channel that was just stored. */
    public Channel announce(Channel channel) {
        emit(
                EventType.CHANNEL_UPDATED,
                Event.Scope.of(channel, null),
                Ref.Kind.CHANNEL.of(channel.id(), channel.version()),
                null,
                new Payload.OfChannel(channel));
        return channel;
    }

    /** Audits a change. */
    public void allowed(String action, Ref resource, Details details) {
        audit(action, resource, null, details);
    }

    /** Audits a change. */
    public void allowed(Action action, Ref resource, Details details) {
        allowed(action.code(), resource, details);
    }

    /** Audits a refusal. The entry stays even if the unit throws. */
    public void denied(String action, Ref resource, String reason, Details details) {
        audit(action, resource, reason, details);
    }

    private void audit(String action, Ref resource, @Nullable String reason, Details details) {
        AuditEntry.Decision decision = reason == null ? AuditEntry.Decision.ALLOW : AuditEntry.Decision.DENY;
        tx.audit(new AuditEntry(
                tx.newId(),
                tx.now(),
                actor == null ? null : actor.id(),
                action,
                resource,
                decision,
                reason,
                1,
                details.values(),
                correlationId));
    }

    private Event event(
            UUID id,
            long seq,
            EventType type,
            Event.Scope scope,
            Ref resource,
            @Nullable UUID audienceId,
            Payload payload) {
        Event.Actor by = actor == null ? null : new Event.Actor(actor.id(), actor.kind());
        return new Event(id, seq, type, tx.now(), by, scope, resource, audienceId, payload, correlationId);
    }
}
