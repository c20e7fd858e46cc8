package dev.beckon.server.support;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.beckon.http.document.ApiDocument;
import dev.beckon.http.document.FieldFaults;
import dev.beckon.http.document.Operation;
import dev.beckon.http.document.Shape;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** Holds what the server sends against openapi.yaml. */
public final class Conformance {
    private static final ApiDocument DOCUMENT = ApiDocument.INSTANCE;
    private static final Map<String, Shape> SHAPES = new ConcurrentHashMap<>();
    private static final Map<String, Pattern> PATHS = new ConcurrentHashMap<>();
    private static final List<String> HEADERS_TO_DECLARE = List.of("ETag", "Idempotent-Replay", "Retry-After");

    private Conformance() {}

    /** Asserts that a value fits the schema with this name. */
    public static void check(String schema, JsonNode value) {
        fits("/components/schemas/" + schema, value, value);
    }

    static Optional<Operation> operationOf(String method, String path) {
        return DOCUMENT.operations().stream()
                .filter(operation -> operation.method().equals(method.equals("HEAD") ? "GET" : method))
                .filter(operation -> PATHS.computeIfAbsent(
                                operation.path(), key -> Pattern.compile(key.replaceAll("\\{[^}]+}", "[^/]+") + "/?"))
                        .matcher(path)
                        .matches())
                .findFirst();
    }

    static void check(Response response) {
        String declared = response.status() >= 400
                ? "/components/responses/Problem"
                : response.operation().map(Operation::pointer).orElse("/none") + "/responses/" + response.status();
        assertThat(DOCUMENT.at(declared).isObject())
                .as("The document has this status: %s", response)
                .isTrue();
        checkHeaders(DOCUMENT.follow(declared), response);
        if (!response.raw().request().method().equals("HEAD")) {
            checkBody(DOCUMENT.follow(declared), response);
        }
    }

    private static void checkHeaders(String declared, Response response) {
        assertThat(UUID.fromString(response.header("Correlation-Id")).version()).isEqualTo(7);
        for (String name : HEADERS_TO_DECLARE) {
            String header = DOCUMENT.follow(declared + "/headers/" + name);
            String value = response.header(name);
            boolean required = DOCUMENT.at(header).path("required").asBoolean()
                    || (name.equals("Retry-After") && List.of(429, 503).contains(response.status()));
            if (required) {
                assertThat(value).as("%s in %s", name, response).isNotNull();
            }
            if (value != null) {
                assertThat(DOCUMENT.at(header).isObject())
                        .as("The document has %s: %s", name, response)
                        .isTrue();
                fits(header + "/schema", TextNode.valueOf(value), response);
            }
        }
    }

    private static void checkBody(String declared, Response response) {
        JsonNode content = DOCUMENT.at(declared + "/content");
        if (content.isMissingNode()) {
            assertThat(response.text()).as("%s", response).isEmpty();
            return;
        }
        String mediaType = content.fieldNames().next();
        assertThat(response.header("Content-Type")).as("%s", response).startsWith(mediaType);
        if (mediaType.endsWith("json")) {
            JsonNode body = response.json();
            fits(declared + "/content/" + FieldFaults.escape(mediaType) + "/schema", body, response);
            if (response.status() >= 400) {
                assertThat(body.get("status").asInt()).isEqualTo(response.status());
                assertThat(body.get("correlation_id").asText()).isEqualTo(response.header("Correlation-Id"));
            }
        }
    }

    private static void fits(String schema, JsonNode value, Object context) {
        assertThat(SHAPES.computeIfAbsent(schema, DOCUMENT::shape).faults("", value))
                .as("What differs from openapi.yaml in %s", context)
                .isEmpty();
    }
}
