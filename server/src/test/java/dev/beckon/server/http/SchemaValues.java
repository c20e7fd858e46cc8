package dev.beckon.server.http;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.beckon.http.document.ApiDocument;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Tuple;

/** JSON for a schema of the document: mostly fitting, so that it reaches the use cases, and often at an edge. */
final class SchemaValues {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    private static final ApiDocument DOCUMENT = ApiDocument.INSTANCE;
    private static final List<String> TEXTS = List.of(
            "",
            " ",
            "alex",
            "Lotse",
            "0",
            "-1",
            "9223372036854775807",
            "@lotse hi",
            "@lotse @texter",
            "/stop",
            "/status",
            "/title \"a",
            "'; drop table messages; --",
            "%s%n{}${a}",
            "\\",
            "a\r\nb",
            "\u202Eb",
            "İß👩‍💻",
            "e\u0301",
            "x".repeat(200),
            "👋".repeat(128),
            "x".repeat(3000));
    private static final List<String> TIMES = List.of(
            "2030-01-01T00:00:00Z",
            "2030-01-01t00:00:00.123456789z",
            "0000-01-01T00:00:00+18:00",
            "1969-12-31T23:59:59Z",
            "9999-12-31T23:59:59.999999999-18:00",
            "2016-12-31T23:59:60Z",
            "2030-02-30T00:00:00Z",
            "2030-01-01T00:00:00+23:59");

    private final Arbitrary<String> ids;

    /** Takes ids from these, so that they name things that exist. */
    SchemaValues(Arbitrary<String> ids) {
        this.ids = ids;
    }

    Arbitrary<JsonNode> of(String pointer) {
        return Arbitraries.frequencyOf(Tuple.of(40, fitting(DOCUMENT.follow(pointer))), Tuple.of(1, misfit()));
    }

    private Arbitrary<JsonNode> fitting(String pointer) {
        JsonNode schema = DOCUMENT.at(pointer);
        if (schema.has("enum")) {
            return Arbitraries.of(schema.get("enum").valueStream().toList());
        }
        return switch (schema.path("type").asText()) {
            case "object" -> object(pointer, schema);
            case "array" ->
                of(pointer + "/items")
                        .list()
                        .ofMaxSize(3)
                        .map(items -> NODES.arrayNode().addAll(items));
            case "boolean" -> Arbitraries.of(true, false).map(NODES::booleanNode);
            case "integer" ->
                Arbitraries.of(
                        schema.path("minimum"), schema.path("maximum"), NODES.numberNode(1), NODES.numberNode(20));
            default -> text(schema.path("format").asText()).map(NODES::textNode);
        };
    }

    private Arbitrary<JsonNode> object(String pointer, JsonNode schema) {
        List<String> names = new ArrayList<>();
        List<Arbitrary<JsonNode>> values = new ArrayList<>();
        for (var member : schema.path("properties").properties()) {
            boolean required = schema.path("required")
                    .valueStream()
                    .anyMatch(name -> name.asText().equals(member.getKey()));
            names.add(member.getKey());
            values.add(of(pointer + "/properties/" + member.getKey()).injectNull(required ? 0.01 : 0.5));
        }
        return Combinators.combine(values).as(chosen -> {
            ObjectNode object = NODES.objectNode();
            for (int i = 0; i < names.size(); i++) {
                if (chosen.get(i) != null) {
                    object.set(names.get(i), chosen.get(i));
                }
            }
            return object;
        });
    }

    private Arbitrary<String> text(String format) {
        return switch (format) {
            case "uuid" -> ids;
            case "date-time" -> Arbitraries.of(TIMES);
            default ->
                Arbitraries.frequencyOf(
                        Tuple.of(3, Arbitraries.of(TEXTS)),
                        Tuple.of(
                                4,
                                Arbitraries.strings()
                                        .withCharRange('a', 'z')
                                        .ofMinLength(8)
                                        .ofMaxLength(12)),
                        Tuple.of(1, Arbitraries.strings().ofMaxLength(20)));
        };
    }

    private static Arbitrary<JsonNode> misfit() {
        return Arbitraries.of(
                NODES.nullNode(),
                NODES.textNode("a\0"),
                NODES.textNode("\ud800"),
                NODES.numberNode(BigInteger.TEN.pow(30)),
                NODES.numberNode(1e300),
                NODES.numberNode(-0.5),
                NODES.booleanNode(true),
                NODES.arrayNode().addNull(),
                NODES.objectNode().put("a/~", 1));
    }
}
