package dev.beckon.app.port;

import dev.beckon.app.Caller;
import dev.beckon.app.model.AuditEntry;
import dev.beckon.app.model.ChatThread;
import dev.beckon.app.model.Consumer;
import dev.beckon.app.model.Event;
import dev.beckon.app.model.Message;
import dev.beckon.domain.run.Run;
import java.util.Optional;
import java.util.UUID;

/** One unit of work. If it throws, what it wrote is dropped, but for what it asked to {@link #keep()}. */
public interface Tx extends View {
    /** A new UUIDv7. */
    UUID newId();

    /** Stores a new or changed thread. */
    void put(ChatThread thread);

    /** Stores a new or changed message. */
    void put(Message message);

    /** Stores a new or changed run. */
    void put(Run run);

    /** Stores a new or changed consumer. */
    void put(Consumer consumer);

    /** Adds an event whose {@code seq} is one after {@link #headSeq()}. */
    void append(Event event);

    /** Tells all nodes of an event that is not kept. It may be lost. */
    void signal(Event event);

    /** Adds an audit entry. One of a refusal is kept even if the unit throws, and merges with its equals. */
    void audit(AuditEntry entry);

    /** Stores the answer to a request with an idempotency key. */
    void remember(UUID principalId, Caller.IdempotencyKey key, Object answer);

    /** What was stored under that key. */
    Optional<StoredAnswer> recall(UUID principalId, String key);

    /** Runs something quick once the unit's writes are durable. */
    void afterCommit(Runnable action);

    /** Makes what was written so far stay, even if the unit goes on to throw. */
    void keep();

    /** An earlier answer. */
    interface StoredAnswer {
        /** That of the request which it answered. */
        String fingerprint();

        /** The answer, as the class that it was stored from. */
        <T> T as(Class<T> type);
    }
}
