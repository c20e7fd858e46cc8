package dev.beckon.server.sweep;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.beckon.http.document.Operation;
import dev.beckon.http.document.Parameter;
import dev.beckon.server.support.Client;
import dev.beckon.server.support.Request;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The ways in which a good request goes wrong, each with every secret in the faulty part. */
final class Mistakes {
    private static final String MARKS = Secret.allMarks();
    /** Too long for any text that has a limit, with a control character for the others. */
    private static final String LONG = MARKS + " x".repeat(35_000) + "\u0007";

    private Mistakes() {}

    /** Those that every caller makes: one for the parser, and one for the schema. */
    static List<UnaryOperator<Request>> common(Operation operation, Call call) {
        return operation.body() == null
                ? List.of(request -> request.query("unknown", MARKS))
                : List.of(
                        request -> request.raw("{\"prompt\": \"" + MARKS + "\", \"password\": " + MARKS),
                        request -> request.body(with(call, JsonPointer.compile("/unknown"), MARKS)));
    }

    /** Those that are made once, by a caller with the right: in each header, parameter and member. */
    static List<UnaryOperator<Request>> thorough(Operation operation, Call call) {
        List<UnaryOperator<Request>> all = new ArrayList<>();
        all.add(request -> request.header("Authorization", MARKS));
        all.add(request -> request.header("Authorization", "Bearer " + Secret.TOKEN.mark));
        all.add(request -> request.raw(MARKS).header("Content-Type", "text/" + MARKS));
        for (String name : namesOfParameters(operation, "header")) {
            all.add(request -> request.header(name, MARKS));
        }
        for (String name : namesOfParameters(operation, "query")) {
            all.add(request -> request.query(name, MARKS));
        }
        for (JsonPointer member : members(JsonPointer.empty(), call.body()).toList()) {
            for (Object value : List.of(Map.of("value", MARKS), List.of(MARKS, MARKS), MARKS + "\0", LONG)) {
                all.add(request -> request.body(with(call, member, value)));
            }
        }
        return all;
    }

    /** The operation with secrets for the parameters of its path. */
    static Request inPath(Client client, Operation operation) {
        String segment = URLEncoder.encode(MARKS, StandardCharsets.UTF_8);
        return client.request(operation.method(), operation.path().replaceAll("\\{[^}]+}", segment));
    }

    private static List<String> namesOfParameters(Operation operation, String place) {
        return operation.parameters().stream()
                .filter(parameter -> parameter.place().name().equalsIgnoreCase(place))
                .map(Parameter::name)
                .toList();
    }

    /** The members of all objects in this value, at any depth. */
    private static Stream<JsonPointer> members(JsonPointer at, JsonNode value) {
        if (value.isArray()) {
            return members(at.appendIndex(0), value.path(0));
        }
        return value.propertyStream().flatMap(member -> {
            JsonPointer inner = at.appendProperty(member.getKey());
            return Stream.concat(Stream.of(inner), members(inner, member.getValue()));
        });
    }

    private static JsonNode with(Call call, JsonPointer member, Object value) {
        JsonNode body = call.body().deepCopy();
        ((ObjectNode) body.at(member.head()))
                .setAll(Request.object(member.last().getMatchingProperty(), value));
        return body;
    }
}
