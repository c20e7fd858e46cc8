package dev.beckon.app.journal;

import dev.beckon.app.model.EventType;
import java.time.Instant;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The details of an audit entry. It takes no string, so that no name or free text can get in. Null is left out. */
public final class Details {
    private final Map<String, Object> values = new LinkedHashMap<>();

    private Details() {}

    /** None yet. */
    public static Details none() {
        return new Details();
    }

    /** Adds an id. */
    public Details id(String name, @Nullable UUID value) {
        return add(name, value);
    }

    /** Adds a constant, which is shown in lower case. */
    public Details code(String name, @Nullable Enum<?> value) {
        return add(name, value);
    }

    /** Adds constants. */
    public Details codes(String name, List<? extends Enum<?>> value) {
        return add(name, value);
    }

    /** Adds the name of an event type. */
    public Details eventType(EventType type) {
        return add("event_type", type.code());
    }

    /** Adds a number. */
    public Details number(String name, long value) {
        return add(name, value);
    }

    /** Adds a switch. */
    public Details flag(String name, @Nullable Boolean value) {
        return add(name, value);
    }

    /** Adds a time. */
    public Details time(String name, @Nullable Instant value) {
        return add(name, value);
    }

    Map<String, Object> values() {
        return Collections.unmodifiableMap(values);
    }

    private Details add(String name, @Nullable Object value) {
        if (value != null) {
            values.put(name, value);
        }
        return this;
    }
}
