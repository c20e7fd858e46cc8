package dev.beckon.server.agent;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.server.support.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AgentCommandsTest {
    @AutoClose
    private static final TestServer SERVER = TestServer.start();

    @TempDir
    Path folder;

    @Test
    void theFileReplacesTheAgentsCommandsAndACommandReachesTheProgramAsALine() throws IOException {
        try (RunnerUnderTest first =
                start("old.JSON", "\uFEFF{\r\n\t\"items\": [{\"name\": \"old\", \"description\": \"Old\"}]}")) {
            first.awaitListening();
            assertThat(registered().findValuesAsText("name")).containsExactly("old");
        }
        String yaml = """
                \uFEFFitems:
                  - name: summarize
                    description: Summarize this channel
                    options:
                      - {name: period, description: How far back, type: string}
                """;
        try (RunnerUnderTest runner = start("new.yaml", yaml.replace("\n", "\r\n"))) {
            runner.awaitListening();
            JsonNode thread = SERVER.as("alex")
                    .post("/channels/{}/threads", SERVER.id("Allgemein"))
                    .json(
                            "parent_message_id",
                            SERVER.say("alex", "Allgemein", "hello").get("id"))
                    .expect(201);

            JsonNode run = SERVER.as("alex")
                    .post("/channels/{}/command-lines", SERVER.id("Allgemein"))
                    .json("thread_id", thread.get("id"), "text", "/summarize last week")
                    .expect(202)
                    .at("/invocation/run_id");

            assertThat(registered().findValuesAsText("name")).containsExactly("summarize", "period");
            assertThat(runner.end(run)).isEqualTo("completed");
            assertThat(runner.replies(run)).containsExactly("/summarize period:\"last week\"");
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "'' | must have the list of commands under \"items\"",
                "items:;;\t- a | commands.yaml, line 3: found character",
                "{items: [], items: []} | Duplicate field 'items'",
                "items: [{name: a, description: b, control: true}] | has a command with control",
                "items: [{name: a, options: [{autocomplete: true}]}] | has a command with autocomplete",
                "items: [{name: a}] | /items/0/description"
            })
    void aFaultInTheFileGetsOneLine(String content, String line) throws IOException {
        try (RunnerUnderTest runner = start("commands.yaml", content.replace(';', '\n'))) {
            assertThat(runner.outcome().onlyErrorLine()).contains(line);
        }
    }

    private RunnerUnderTest start(String name, String content) throws IOException {
        Path file = Files.writeString(folder.resolve(name), content);
        return RunnerUnderTest.of(SERVER, "--commands", file.toString(), "--", "cat");
    }

    private static JsonNode registered() {
        return SERVER.as("lotse").get("/agents/me/commands").expect(200);
    }
}
