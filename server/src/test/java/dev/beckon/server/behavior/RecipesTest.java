package dev.beckon.server.behavior;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assumptions.assumeThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Runs the recipes of the page in a real shell, and holds their tables against what then happens. */
@DisabledOnOs(OS.WINDOWS)
class RecipesTest extends Support {
    private static final Pattern SHELL = Pattern.compile("(?s)```sh\n(.*?)```");
    private static final Pattern ROW = Pattern.compile("(?m)^\\| (main|another) thread \\| `(.*)` \\| `(\\w+)` \\|$");

    @Test
    void eachRecipeDoesWhatItsTableSaysAndKeepsTheOtherSettings() throws Exception {
        assumeThat(shell("command -v curl && command -v jq").waitFor())
                .as("curl and jq are installed")
                .isZero();
        String page = Files.readString(Path.of("../docs/channel-behaviour.md"));
        List<String> sections = List.of(page.split("\n### ", -1));
        JsonNode thread = alex.post("/channels/{}/threads", allgemein)
                .json(
                        "parent_message_id",
                        server.say("alex", "Allgemein", "Hello").get("id"))
                .expect(201);
        String prompt = "Say \"hi\" \\n for $5,\r\n\tor `100%s` ä";
        change("prompt", prompt);
        int rows = 0;

        for (String recipe : sections.subList(1, sections.size())) {
            assertThat(stored().get("prompt").asText()).isEqualTo(prompt);
            Process process = shell("set -e\n" + script(sections.get(0)) + script(recipe));
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            assertThat(process.waitFor()).as(output).isZero();

            for (MatchResult row : ROW.matcher(recipe).results().toList()) {
                JsonNode dispatch = alex.post(
                                "/threads/{}/explain",
                                row.group(1).equals("main") ? server.mainThread("Allgemein") : thread)
                        .json("content_md", row.group(2))
                        .expect(200);
                assertThat(dispatch.get("outcome").asText())
                        .as("%s in %s", row.group(), recipe)
                        .isEqualTo(row.group(3));
                rows++;
            }
        }

        assertThat(rows).isGreaterThanOrEqualTo(sections.size());
        assertThat(stored().get("skills")).isNotEmpty();
    }

    private static String script(String section) {
        return SHELL.matcher(section).results().map(block -> block.group(1)).collect(Collectors.joining());
    }

    private Process shell(String script) throws IOException {
        ProcessBuilder shell = new ProcessBuilder("sh", "-c", script).redirectErrorStream(true);
        shell.environment()
                .putAll(Map.of(
                        "BECKON", server.address().toString(),
                        "TOKEN", owner.token(),
                        "CHANNEL", allgemein.toString(),
                        "GUEST", server.id("texter").toString(),
                        "no_proxy", "127.0.0.1"));
        return shell.start();
    }
}
