package dev.beckon.app.delivery;

import dev.beckon.app.model.EventType;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a reader asks for.
 *
 * @param consumer the name of an agent's durable cursor; null reads the log without tokens
 * @param after where to go on; a consumer has its cursor, and takes this as an ack
 * @param types null for all
 * @param limit the most events in one page
 * @param socket whether the reader stays connected, and so gets what is not kept, and starts at the head by default
 */
public record Interest(
        @Nullable String consumer,
        @Nullable Long after,
        @Nullable Set<EventType> types,
        int limit,
        boolean socket) {

    boolean wants(EventType type) {
        return types == null || types.contains(type);
    }
}
