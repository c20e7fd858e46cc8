package dev.beckon.http.document;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.BigIntegerNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.beckon.domain.text.FieldError;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A parameter in the path, the query or a header. It turns the text that was sent into the value of its schema. */
public final class Parameter {
    private static final Pattern INTEGER = Pattern.compile("-?[0-9]{1,100}");

    private final String name;
    private final Place place;
    private final boolean required;
    private final String type;
    private final @Nullable JsonNode byDefault;
    private final Shape shape;

    Parameter(ApiDocument document, String pointer) {
        JsonNode node = document.at(pointer);
        JsonNode schema = document.at(pointer + "/schema");
        name = node.get("name").asText();
        place = Place.valueOf(node.get("in").asText().toUpperCase(Locale.ROOT));
        required = node.path("required").asBoolean();
        type = schema.path("type").asText();
        byDefault = schema.get("default");
        shape = document.shape(pointer + "/schema");
    }

    /** Its name as the document spells it. */
    public String name() {
        return name;
    }

    /** Where a request carries it. */
    public Place place() {
        return place;
    }

    /** Whether a request must have it. */
    public boolean required() {
        return required;
    }

    /** The value of the texts that were sent under this name, or the default. Adds what is wrong to the faults. */
    public @Nullable JsonNode read(List<String> texts, List<FieldError> faults) {
        if (texts.isEmpty()) {
            // A missing If-Match has an answer of its own, after all faults of fields.
            if (required && place != Place.HEADER) {
                faults.add(FieldError.of("/" + name, FieldError.Code.REQUIRED, "This parameter is required."));
            }
            return byDefault;
        }
        if (texts.size() > 1 && !type.equals("array")) {
            faults.add(FieldError.of("/" + name, FieldError.Code.DUPLICATE, "Send this parameter once."));
            return null;
        }
        JsonNode value = typed(String.join(",", texts));
        faults.addAll(shape.faults("/" + name, value));
        return value;
    }

    /** A text that is not of the type stays a text, for the schema to refuse. */
    private JsonNode typed(String text) {
        if (type.equals("integer") && INTEGER.matcher(text).matches()) {
            return BigIntegerNode.valueOf(new BigInteger(text));
        }
        if (type.equals("boolean") && (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false"))) {
            return BooleanNode.valueOf(Boolean.parseBoolean(text));
        }
        if (type.equals("array")) {
            ArrayNode items = JsonNodeFactory.instance.arrayNode();
            for (String item : text.split(",", -1)) {
                items.add(item.strip());
            }
            return items;
        }
        return TextNode.valueOf(text);
    }

    /** The parts of a request that carry parameters. */
    public enum Place {
        PATH,
        QUERY,
        HEADER
    }
}
