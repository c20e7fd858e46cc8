package dev.beckon.http.pipeline;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.beckon.app.Refusal;
import dev.beckon.domain.text.FieldError;
import dev.beckon.http.document.ApiDocument;
import dev.beckon.http.document.FieldFaults;
import dev.beckon.http.document.Operation;
import dev.beckon.http.document.Parameter;
import dev.beckon.http.document.Shape;
import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.eclipse.jetty.util.Fields;
import org.eclipse.jetty.util.UrlEncoded;
import org.jspecify.annotations.Nullable;

/** The parameters and the body of one request, checked against its operation. */
final class Inputs {
    private static final String IF_MATCH = "If-Match";
    private static final Pattern QUOTED_VERSION = Pattern.compile("\"(0|[1-9][0-9]{0,17})\"");
    private static final Shape NO_BODY = ApiDocument.INSTANCE.shape("/components/schemas/NoBody");

    private final Operation operation;
    private final Context context;
    private final Map<String, JsonNode> parameters = new HashMap<>();
    private JsonNode body = JsonNodeFactory.instance.objectNode();

    Inputs(Operation operation, Context context) {
        this.operation = operation;
        this.context = context;
    }

    /** Refuses with all faulty fields at once, and only then for a missing precondition. */
    void check(JsonNode sent) {
        if (operation.bodyRequired() && sent.isMissingNode()) {
            throw Refusal.of(Refusal.Code.MALFORMED_REQUEST, "This request needs a JSON object as its body.");
        }
        List<FieldError> faults = new ArrayList<>();
        readParameters(faults);
        if (!sent.isMissingNode()) {
            body = sent;
            faults.addAll(Objects.requireNonNullElse(operation.body(), NO_BODY).faults("", sent));
        }
        Refusal.unlessValid(faults);
        Parameter ifMatch = operation.parameter(IF_MATCH);
        if (ifMatch != null && ifMatch.required() && expectedVersion() == null) {
            throw Refusal.of(Refusal.Code.PRECONDITION_REQUIRED, "Send the ETag that you read in the header If-Match.");
        }
    }

    @Nullable
    JsonNode parameter(String name) {
        return parameters.get(name);
    }

    JsonNode body() {
        return body;
    }

    /** A star would overwrite whatever is stored, so it counts as no precondition. */
    @Nullable
    Long expectedVersion() {
        JsonNode header = parameters.get(IF_MATCH);
        if (header == null || header.asText().equals("*")) {
            return null;
        }
        String tag = header.asText();
        return QUOTED_VERSION.matcher(tag).matches() ? Long.parseLong(tag, 1, tag.length() - 1, 10) : -1;
    }

    private void readParameters(List<FieldError> faults) {
        Fields query = query();
        for (Parameter parameter : operation.parameters()) {
            String name = parameter.name();
            List<String> texts = switch (parameter.place()) {
                case PATH -> List.of(context.pathParam(name));
                case QUERY -> query.getValuesOrEmpty(name);
                case HEADER -> Collections.list(context.req().getHeaders(name));
            };
            JsonNode value = parameter.read(texts, faults);
            if (value != null) {
                parameters.put(name, value);
            }
        }
        // A misspelt filter must not pass as no filter.
        query.stream()
                .map(Fields.Field::getName)
                .filter(name -> !queryNames().contains(name))
                .limit(10)
                .forEach(name -> faults.add(unknownParameter(name)));
    }

    private List<String> queryNames() {
        return operation.parameters().stream()
                .filter(parameter -> parameter.place() == Parameter.Place.QUERY)
                .map(Parameter::name)
                .toList();
    }

    private FieldError unknownParameter(String name) {
        List<String> known = queryNames();
        return FieldError.of(
                "/" + FieldFaults.escape(name.replace("\0", "%00")),
                FieldError.Code.UNKNOWN_MEMBER,
                known.isEmpty()
                        ? "This request takes no query parameter."
                        : "The known query parameters are: " + String.join(", ", known) + ".");
    }

    /** Javalin's own reading skips what it cannot decode. */
    private Fields query() {
        String text = context.queryString();
        if (text == null) {
            return Fields.EMPTY;
        }
        Fields fields = new Fields(true);
        try {
            UrlEncoded.decodeUtf8To(text, fields);
        } catch (IllegalArgumentException e) {
            throw Refusal.of(Refusal.Code.MALFORMED_REQUEST, "The query is not percent-encoded UTF-8.");
        }
        return fields;
    }
}
