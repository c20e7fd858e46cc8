package dev.beckon.server.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.http.document.ApiDocument;
import dev.beckon.http.document.Operation;
import dev.beckon.server.support.Response;
import dev.beckon.server.support.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Sends every scenario as every caller, and compares the answers with {@code rights-matrix.txt}. */
class RightsMatrixTest {
    private static final Map<String, String> CELLS = Map.ofEntries(
            Map.entry("401 unauthenticated", "auth"),
            Map.entry("401 step_up_required", "step"),
            Map.entry("404 not_found", "404"),
            Map.entry("409 conflict", "409"),
            Map.entry("412 version_conflict", "412"),
            Map.entry("403 channel_read_only", "frozen"),
            Map.entry("403 channel_read_only channel_archived", "archived"),
            Map.entry("403 agent_invocation_denied level_insufficient", "denied"),
            Map.entry("403 agent_invocation_denied origin_not_human", "human"),
            Map.entry("403 forbidden owner_only", "owner"),
            Map.entry("403 forbidden capability_missing", "manage"),
            Map.entry("403 forbidden level_insufficient", "level"),
            Map.entry("403 forbidden subject_kind_not_allowed", "kind"),
            Map.entry("403 forbidden not_self", "self"),
            Map.entry("403 forbidden step_up_not_possible", "nostep"));

    @AutoClose
    private static TestServer server;

    private static Props props;
    private static Map<String, List<String>> matrix;

    @BeforeAll
    static void start() throws IOException {
        matrix = Files.readAllLines(Path.of("src/test/resources/rights-matrix.txt")).stream()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .map(line -> List.of(line.split(" +")))
                .collect(Collectors.toMap(row -> row.get(0), row -> row.subList(1, row.size())));
        server = TestServer.startEmpty(
                Cast.KEYS.entrySet().stream().map(Object::toString).toArray(String[]::new));
        props = new Props(new Cast(server.address(), server.jdbi(), (who, response) -> {}));
    }

    @Test
    void everyOperationHasARowAndEveryRowAScenario() {
        assertThat(matrix.keySet())
                .containsAll(ApiDocument.INSTANCE.operations().stream()
                        .map(Operation::id)
                        .toList())
                .containsExactlyInAnyOrderElementsOf(Scenarios.names());
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("dev.beckon.server.sweep.Scenarios#names")
    void eachCallerGetsWhatTheTableSays(String name) {
        List<String> row = matrix.get(name);
        assertThat(row).as("The row %s", name).hasSameSizeAs(Who.values());
        props.useUp();

        List<String> differences = new ArrayList<>();
        Iterator<String> cells = row.iterator();
        for (Who who : Who.values()) {
            String expected = cells.next();
            String answer = cellOf(Scenarios.play(name, props, who));
            if (!answer.equals(expected)) {
                differences.add(who + " got " + answer + " instead of " + expected);
            }
        }

        assertThat(differences).as(name).isEmpty();
    }

    private static String cellOf(Response response) {
        if (response.status() < 400) {
            return "ok";
        }
        JsonNode problem = response.json();
        String said = response.status() + " " + problem.get("code").asText() + " "
                + problem.path("reason").asText();
        return CELLS.getOrDefault(said.strip(), response.toString());
    }
}
