package dev.beckon.http.decisions;

import com.fasterxml.jackson.core.JsonParser;
import dev.beckon.domain.text.FieldError.Code;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The members that one kind of JSON object may have. Reading refuses any other, since a misspelt switch must not
 * quietly take its default, and refuses a repeated one, since two readers may disagree on which counts.
 */
final class Members {
    private final Map<String, Member<?>> byName = new LinkedHashMap<>();

    record Member<T>(String name, int index, Value<T> value) {}

    <T> Member<T> add(String name, Value<T> value) {
        Member<T> member = new Member<>(name, byName.size(), value);
        byName.put(name, member);
        return member;
    }

    Found read(JsonParser json) throws IOException {
        Value.expect(json, json.isExpectedStartObjectToken(), "Expected an object.");
        @Nullable Object[] values = new Object[byName.size()];
        for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
            Member<?> member = byName.get(name);
            if (member == null) {
                throw Value.fault(
                        json,
                        "",
                        Code.UNKNOWN_MEMBER,
                        "Expected a member named one of: " + String.join(", ", byName.keySet()) + ".");
            }
            if (values[member.index] != null) {
                throw Value.fault(json, "", Code.DUPLICATE, "Expected this member only once.");
            }
            json.nextToken();
            values[member.index] = member.value.read(json);
        }
        return new Found(json, values);
    }

    /** The values of one object. Ask for them before the parser moves on, or a fault points at the wrong place. */
    static final class Found {
        private final JsonParser json;
        private final @Nullable Object[] values;

        private Found(JsonParser json, @Nullable Object[] values) {
            this.json = json;
            this.values = values;
        }

        @SuppressWarnings("unchecked") // The slot was filled by this member's own reader.
        <T> @Nullable T optional(Member<T> member) {
            return (T) values[member.index];
        }

        <T> T orElse(Member<T> member, T absent) {
            T value = optional(member);
            return value == null ? absent : value;
        }

        <T> T required(Member<T> member) {
            T value = optional(member);
            if (value == null) {
                throw Value.fault(json, "/" + member.name, Code.REQUIRED, "This member is required.");
            }
            return value;
        }
    }
}
