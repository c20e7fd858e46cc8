package dev.beckon.http.document;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import dev.beckon.app.Refusal;
import dev.beckon.domain.text.FieldError;
import java.time.Instant;

/** Turns a value that has passed its schema into a generated record. */
public final class Binding {
    private Binding() {}

    /**
     * The value as that type.
     *
     * @param prefix goes before the pointer of a fault
     * @throws Refusal for the few values that fit their schema but not Java's type, such as an integer written as 1e30
     */
    public static <T> T bind(ObjectMapper json, String prefix, JsonNode value, Class<T> type) {
        try {
            return json.treeToValue(value, type);
        } catch (JsonProcessingException e) {
            StringBuilder pointer = new StringBuilder(prefix);
            if (e instanceof JsonMappingException mapping) {
                for (JsonMappingException.Reference step : mapping.getPath()) {
                    String name = step.getFieldName();
                    pointer.append('/').append(name == null ? step.getIndex() : FieldFaults.escape(name));
                }
            }
            if (e instanceof MismatchedInputException mismatch && mismatch.getTargetType() == Instant.class) {
                // The schema's check lets a space stand for the T.
                throw Refusal.invalid(
                        pointer.toString(),
                        FieldError.Code.INVALID_FORMAT,
                        "Expected " + FieldFaults.format("date-time") + ".");
            }
            throw Refusal.invalid(pointer.toString(), FieldError.Code.INVALID, "The value is out of range.");
        }
    }
}
