package dev.beckon.http.document;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.Error;
import dev.beckon.domain.text.FieldError;
import dev.beckon.domain.text.FieldError.Code;
import java.util.stream.Collectors;

/** Words the validator's findings. Each detail is built from the schema alone, so none can repeat a value. */
public final class FieldFaults {
    private FieldFaults() {}

    /** A member's name as one step of a JSON Pointer. */
    public static String escape(String name) {
        return name.replace("~", "~0").replace("/", "~1");
    }

    static FieldError of(String prefix, Error error) {
        StringBuilder path = new StringBuilder(prefix);
        for (int i = 0; i < error.getInstanceLocation().getNameCount(); i++) {
            path.append('/').append(escape(error.getInstanceLocation().getName(i)));
        }
        if (error.getProperty() != null) {
            path.append('/').append(escape(error.getProperty()));
        }
        String at = path.toString();
        JsonNode rule = error.getSchemaNode();
        return switch (error.getKeyword()) {
            case "required", "dependentRequired" -> FieldError.of(at, Code.REQUIRED, "This member is required.");
            case "additionalProperties" -> FieldError.of(at, Code.UNKNOWN_MEMBER, unknownMember(error));
            case "type" -> FieldError.of(at, Code.INVALID_TYPE, "Expected a value of type " + list(rule, " or ") + ".");
            case "format" -> FieldError.of(at, Code.INVALID_FORMAT, "Expected " + format(rule.asText()) + ".");
            case "enum", "const" -> FieldError.of(at, Code.INVALID_ENUM, "Expected one of: " + list(rule, ", ") + ".");
            case "pattern" -> FieldError.of(at, Code.PATTERN_MISMATCH, "Expected a match of " + rule.asText());
            case "maxLength" -> FieldError.of(at, Code.TOO_LONG, "Expected a length of at most " + rule + ".");
            case "minLength" -> FieldError.of(at, Code.TOO_SHORT, "Expected a length of at least " + rule + ".");
            case "maximum" -> FieldError.of(at, Code.TOO_LARGE, "Expected at most " + rule + ".");
            case "minimum" -> FieldError.of(at, Code.TOO_SMALL, "Expected at least " + rule + ".");
            case "maxItems" -> FieldError.of(at, Code.TOO_MANY_ITEMS, "Expected a list of at most " + rule + ".");
            case "minItems" -> FieldError.of(at, Code.TOO_SHORT, "Expected a list of at least " + rule + ".");
            case "uniqueItems" -> FieldError.of(at, Code.DUPLICATE, "Expected each item once.");
            default -> FieldError.of(at, Code.INVALID, "It does not fit its schema in /openapi.yaml.");
        };
    }

    private static String unknownMember(Error error) {
        String schema = error.getSchemaLocation().getFragment().getParent().toString();
        String known = ApiDocument.INSTANCE
                .at(schema + "/properties")
                .propertyStream()
                .map(member -> member.getKey())
                .collect(Collectors.joining(", "));
        return known.isEmpty() ? "No member is expected here." : "The known members are: " + known + ".";
    }

    static String format(String name) {
        return switch (name) {
            case "uuid" -> "a UUID";
            case "date-time" -> "a time such as 2027-01-31T09:30:00Z";
            default -> "the format " + name;
        };
    }

    private static String list(JsonNode values, String separator) {
        return values.isArray()
                ? values.valueStream().map(JsonNode::asText).collect(Collectors.joining(separator))
                : values.asText();
    }
}
