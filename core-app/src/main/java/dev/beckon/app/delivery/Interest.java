package dev.beckon.app.delivery;

import dev.beckon.app.Refusal;
import dev.beckon.app.model.EventType;
import dev.beckon.domain.text.FieldError;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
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

    /**
     * The types with these names; null or none stands for all.
     *
     * @throws Refusal for a name that is no type
     */
    public static @Nullable Set<EventType> types(@Nullable List<String> names) {
        if (names == null || names.isEmpty()) {
            return null;
        }
        return names.stream()
                .map(name -> EventType.byCode(name.strip().toLowerCase(Locale.ROOT))
                        .filter(type -> type.receipt() != EventType.Receipt.NODES)
                        .orElseThrow(() -> Refusal.invalid(
                                "/types",
                                FieldError.Code.INVALID_ENUM,
                                "Each must be the name of an event type, such as agent.invocation.")))
                .collect(Collectors.toSet());
    }

    boolean wants(EventType type) {
        return types == null || types.contains(type);
    }
}
