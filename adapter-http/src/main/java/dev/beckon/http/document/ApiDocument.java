package dev.beckon.http.document;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SchemaRegistryConfig;
import com.networknt.schema.dialect.Dialect;
import com.networknt.schema.dialect.Dialects;
import com.networknt.schema.keyword.AnnotationKeyword;
import dev.beckon.api.OpenApi;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The parsed {@code openapi.yaml}. It is immutable, so one serves all threads and servers. */
public final class ApiDocument {
    /** The document of this build. */
    public static final ApiDocument INSTANCE = new ApiDocument();

    private final byte[] yaml;
    private final JsonNode tree;
    private final Schema root;
    private final Map<String, Operation> operations = new LinkedHashMap<>();

    private ApiDocument() {
        try {
            yaml = OpenApi.yaml();
            tree = new YAMLMapper().readTree(yaml);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        boundIntegers(tree);
        Dialect dialect = Dialect.builder(Dialects.getOpenApi31())
                .unknownKeywordFactory((name, context) -> new AnnotationKeyword(name))
                .build();
        SchemaRegistryConfig config =
                SchemaRegistryConfig.builder().formatAssertionsEnabled(true).build();
        root = SchemaRegistry.withDialect(dialect, registry -> registry.schemaRegistryConfig(config))
                .getSchema(SchemaLocation.of("urn:beckon:openapi"), tree);
        for (var path : tree.get("paths").properties()) {
            for (var method : path.getValue().properties()) {
                if (method.getValue().has("operationId")) {
                    Operation operation = read(path.getKey(), method.getKey());
                    operations.put(operation.id(), operation);
                }
            }
        }
    }

    /** The bytes that it was parsed from. */
    public byte[] yaml() {
        return yaml.clone();
    }

    /** All operations, in the document's order. */
    public List<Operation> operations() {
        return List.copyOf(operations.values());
    }

    /**
     * The operation with this {@code operationId}.
     *
     * @throws IllegalArgumentException if there is none
     */
    public Operation operation(String id) {
        Operation operation = operations.get(id);
        if (operation == null) {
            throw new IllegalArgumentException("openapi.yaml has no operation " + id);
        }
        return operation;
    }

    /** The schema at a JSON Pointer, such as {@code /components/schemas/Message}. */
    public Shape shape(String pointer) {
        return new Shape(root, follow(pointer));
    }

    /** Where a pointer leads once its {@code $ref}s are followed. */
    public String follow(String pointer) {
        JsonNode reference = tree.at(pointer).get("$ref");
        return reference == null ? pointer : follow(reference.asText().substring(1));
    }

    /** The part of the document that a pointer leads to. Do not change it. */
    public JsonNode at(String pointer) {
        return tree.at(follow(pointer));
    }

    private Operation read(String path, String method) {
        String pathItem = "/paths/" + FieldFaults.escape(path);
        String pointer = pathItem + "/" + method;
        JsonNode node = tree.at(pointer);
        JsonNode servers = tree.at(pathItem).has("servers") ? tree.at(pathItem) : tree;
        JsonNode security =
                (node.has("security") ? node : tree).path("security").path(0);
        List<Parameter> parameters = new ArrayList<>();
        for (int i = 0; i < node.path("parameters").size(); i++) {
            parameters.add(new Parameter(this, follow(pointer + "/parameters/" + i)));
        }
        return new Operation(
                node.get("operationId").asText(),
                method.toUpperCase(Locale.ROOT),
                servers.at("/servers/0/url").asText().replaceFirst("/$", "") + path,
                pointer,
                Operation.Security.of(security),
                text(node, "x-rate-limit"),
                List.copyOf(parameters),
                node.has("requestBody") ? shape(pointer + "/requestBody/content/application~1json/schema") : null,
                node.at("/requestBody/required").asBoolean(),
                Integer.parseInt(node.get("responses").fieldNames().next()),
                text(node, "x-etag"));
    }

    private static @Nullable String text(JsonNode node, String name) {
        return node.path(name).textValue();
    }

    /** JSON Schema's integers have no bounds, but the records' have: one beyond them is a fault of its field. */
    private static void boundIntegers(JsonNode node) {
        if (node instanceof ObjectNode schema && "integer".equals(text(node, "type"))) {
            boolean wide = "int64".equals(text(node, "format"));
            schema.putIfAbsent("minimum", schema.numberNode(wide ? Long.MIN_VALUE : Integer.MIN_VALUE));
            schema.putIfAbsent("maximum", schema.numberNode(wide ? Long.MAX_VALUE : Integer.MAX_VALUE));
        }
        node.forEach(ApiDocument::boundIntegers);
    }
}
