package dev.beckon.http.delivery;

import dev.beckon.app.model.EventType;
import dev.beckon.http.pipeline.Enums;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The filter that a poll or a socket asks for. */
final class EventTypes {
    private EventTypes() {}

    /** Null, which stands for all, if none is named. */
    static @Nullable Set<EventType> of(@Nullable List<dev.beckon.api.model.EventType> named) {
        return named == null || named.isEmpty()
                ? null
                : named.stream().map(type -> Enums.as(EventType.class, type)).collect(Collectors.toSet());
    }
}
