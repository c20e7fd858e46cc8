package dev.beckon.http.decisions;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.beckon.app.Refusal;
import dev.beckon.domain.text.FieldError;
import dev.beckon.domain.text.FieldError.Code;
import dev.beckon.domain.text.Texts;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Reads the value whose first token the parser is at, or throws a {@link Refusal} that points at it. */
@FunctionalInterface
interface Value<T> {
    T read(JsonParser json) throws IOException;

    static boolean bool(JsonParser json) {
        expect(json, json.currentToken().isBoolean(), "Expected true or false.");
        return json.hasToken(JsonToken.VALUE_TRUE);
    }

    static String text(JsonParser json) throws IOException {
        expect(json, json.hasToken(JsonToken.VALUE_STRING), "Expected a string.");
        return whole(json);
    }

    static ForeignId id(JsonParser json) throws IOException {
        boolean number = json.hasToken(JsonToken.VALUE_NUMBER_INT);
        expect(json, number || json.hasToken(JsonToken.VALUE_STRING), "Expected a string or an integer.");
        String text = whole(json);
        if (text.isEmpty()) {
            throw fault(json, "", Code.TOO_SHORT, "Expected an id that is not empty.");
        }
        return new ForeignId(text, number);
    }

    static <E extends Enum<E>> Value<E> oneOf(E[] constants) {
        Map<String, E> byName = new LinkedHashMap<>();
        for (E constant : constants) {
            byName.put(constant.name().toLowerCase(Locale.ROOT), constant);
        }
        String expected = "Expected one of: " + String.join(", ", byName.keySet()) + ".";
        return json -> {
            expect(json, json.hasToken(JsonToken.VALUE_STRING), expected);
            E constant = byName.get(json.getText());
            if (constant == null) {
                throw fault(json, "", Code.INVALID_ENUM, expected);
            }
            return constant;
        };
    }

    static <T> Value<List<T>> listOf(Value<T> item) {
        return json -> {
            expect(json, json.isExpectedStartArrayToken(), "Expected an array.");
            List<T> items = new ArrayList<>();
            while (json.nextToken() != JsonToken.END_ARRAY) {
                items.add(item.read(json));
            }
            return items;
        };
    }

    static void expect(JsonParser json, boolean found, String expected) {
        if (!found) {
            String hint = json.hasToken(JsonToken.VALUE_NULL) ? " Leave out what is absent, instead of null." : "";
            throw fault(json, "", Code.INVALID_TYPE, expected + hint);
        }
    }

    /** Half a surrogate pair could not go back as it came. */
    private static String whole(JsonParser json) throws IOException {
        String text = json.getText();
        Optional<FieldError> broken = Texts.storable("", text);
        if (broken.isPresent()) {
            throw fault(json, "", broken.get().code(), broken.get().detail());
        }
        return text;
    }

    /** A fault at the parser's place, or at a pointer below it. */
    static Refusal fault(JsonParser json, String below, Code code, String detail) {
        return Refusal.invalid(json.getParsingContext().pathAsPointer() + below, code, detail);
    }
}
