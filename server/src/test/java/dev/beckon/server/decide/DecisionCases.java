package dev.beckon.server.decide;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;

/** Requests with their right answers, which the command and the route must both give. */
final class DecisionCases {
    static final ObjectMapper JSON = new ObjectMapper();

    private DecisionCases() {}

    static List<JsonNode> all() throws IOException {
        try (var in = DecisionCases.class.getResourceAsStream("/cases/decisions.jsonl")) {
            return JSON.readerFor(JsonNode.class).<JsonNode>readValues(in).readAll();
        }
    }

    static void assertAnswers(JsonNode example, JsonNode answer) {
        ObjectNode rest = answer.deepCopy();
        assertThat(rest.remove("explanation").asText()).endsWith(".");
        assertThat((Object) rest).as("%s", example.get("request")).isEqualTo(example.get("answer"));
    }
}
