package dev.beckon.server.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.beckon.server.client.ApiClient;
import dev.beckon.server.support.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What passes between the runner and its program. */
class AgentProgramTest {
    private final TestServer server = TestServer.start();
    private RunnerUnderTest runner;

    @TempDir
    Path folder;

    @AfterEach
    void stop() {
        try (server) {
            runner.close();
        }
    }

    @Test
    void theMessageGoesInAndTheOutputIsTheReplyWithNoShellBetween() {
        runner = RunnerUnderTest.of(server, "--", "sh", "-c", "cat; echo \"$0\"; echo log >&2", "@$HOME; *");

        JsonNode run = runner.mention("Grüße $(id) 😀");

        assertThat(runner.end(run)).isEqualTo("completed");
        assertThat(runner.replies(run)).containsExactly("@lotse Grüße $(id) 😀\n@$HOME; *");
    }

    @Test
    void theProgramSeesItsRunButNeverTheToken() {
        String token = server.as("lotse").token();
        var variables = Map.of("BECKON_TOKEN", token + "\r\n", "COPY", "Bearer " + token, "OTHER", "kept");
        runner = new RunnerUnderTest(
                server,
                variables,
                server.address() + "/",
                "--",
                "sh",
                "-c",
                "echo ${BECKON_TOKEN-no} ${COPY-no} $OTHER $BECKON_RUN_ID");

        JsonNode run = runner.mention("hello");

        assertThat(runner.end(run)).isEqualTo("completed");
        assertThat(runner.replies(run)).containsExactly("no no kept " + run.asText());
    }

    @Test
    void asJsonItGetsTheContextPromptAndSkills() throws IOException {
        String path = "/channels/" + server.id("Allgemein") + "/behavior";
        ObjectNode behavior = (ObjectNode) server.as("owner").get(path).expect(200);
        behavior.put("prompt", "Be brief.").putArray("skills").add("search");
        JsonNode version = behavior.remove("settings_version");
        server.as("owner").put(path).ifMatch(version).body(behavior).expect(200);
        server.say("alex", "Allgemein", "earlier");
        runner = RunnerUnderTest.of(server, "--input", "json", "--", "cat");

        JsonNode run = runner.mention("hello");

        assertThat(runner.end(run)).isEqualTo("completed");
        JsonNode input = ApiClient.JSON.readTree(runner.replies(run).get(0));
        assertThat(List.of("/text", "/prompt", "/skills/0", "/channel_context/0/message/content_md", "/run/id"))
                .map(pointer -> input.at(pointer).asText())
                .containsExactly("@lotse hello", "Be brief.", "search", "earlier", run.asText());
    }

    @Test
    void aFailingProgramFailsTheRunAndPostsNothing() {
        runner = RunnerUnderTest.of(server, "--", "sh", "-c", "echo half an answer; exit 3");

        JsonNode run = runner.mention("hello");

        assertThat(runner.end(run)).isEqualTo("failed: program_failed");
        assertThat(runner.replies(run)).isEmpty();
    }

    @Test
    void aProgramMayIgnoreItsInputAndSayNothing() {
        runner = RunnerUnderTest.of(server, "--", "echo");

        JsonNode run = runner.mention("x".repeat(65_500));

        assertThat(runner.end(run)).isEqualTo("completed");
        assertThat(runner.replies(run)).isEmpty();
    }

    @Test
    void outputThatAMessageCannotHoldIsMadeFit() {
        runner = RunnerUnderTest.of(
                server, "--", "printf", "\\357\\273\\277\\033[1;31mred\\033[0m\\r\\na\\000b\\377\\r\\n");

        JsonNode run = runner.mention("hello");

        assertThat(runner.end(run)).isEqualTo("completed");
        assertThat(runner.replies(run)).containsExactly("red\na\uFFFDb\uFFFD");
    }

    @Test
    void longOutputIsSplitBetweenLinesAtTheServersLimit() {
        server.restart("message.max_content_bytes=10000");
        runner = RunnerUnderTest.of(server, "--", "seq", "6000");

        JsonNode run = runner.mention("count");

        assertThat(runner.end(run)).isEqualTo("completed");
        assertThat(runner.replies(run)).hasSize(4);
        assertThat(runner.replies(run).stream().flatMap(String::lines))
                .isEqualTo(IntStream.rangeClosed(1, 6000)
                        .mapToObj(Integer::toString)
                        .toList());
    }

    @Test
    void endlessOutputIsCutAtTheCapAndFailsTheRun() {
        runner = RunnerUnderTest.of(server, "--", "yes");

        JsonNode run = runner.mention("agree");

        assertThat(runner.end(run)).isEqualTo("failed: output_too_long");
        assertThat(String.join("", runner.replies(run)).length()).isBetween(512 * 1024 - 1, 512 * 1024 + 1);
    }

    @Test
    void aCancelEndsTheProgramAndItsChildrenEvenIfTheyIgnoreSigterm() throws IOException {
        runner = startFamily("trap '' TERM;", "off");
        JsonNode run = runner.mention("hello");
        List<String> family = awaitFamily();

        server.as("alex").post("/runs/{}/cancel", run).expect(200);

        assertThat(runner.end(run)).isEqualTo("cancelled: user_cancelled");
        assertThat(runner.replies(run)).isEmpty();
        awaitEnded(family);
    }

    @Test
    void aTimeoutEndsThemToo() throws IOException {
        runner = startFamily("", "2s");
        JsonNode run = runner.mention("hello");
        List<String> family = awaitFamily();

        assertThat(runner.end(run)).isEqualTo("failed: program_timeout");
        awaitEnded(family);
    }

    @Test
    void stoppingTheRunnerEndsThemAndFreesTheThread() throws IOException {
        runner = startFamily("", "off");
        JsonNode run = runner.mention("hello");
        List<String> family = awaitFamily();

        runner.close();

        assertThat(runner.end(run)).isEqualTo("failed: agent_stopped");
        awaitEnded(family);
    }

    @Test
    void aStopThatReachesTheProgramFirstIsStillAStopAndEndsItsChildren() throws IOException {
        runner = startFamily("", "off");
        JsonNode run = runner.mention("hello");
        List<String> family = awaitFamily();
        // The second renewal from now was preceded by a look at the children.
        for (int i = 0; i < 2; i++) {
            server.advance(Duration.ofSeconds(30));
            JsonNode lease = runner.run(run).get("lease_expires_at");
            await().until(() -> !lease.equals(runner.run(run).get("lease_expires_at")));
        }

        ProcessHandle.of(Long.parseLong(family.get(0))).orElseThrow().destroy();
        runner.close();

        assertThat(runner.end(run)).isEqualTo("failed: agent_stopped");
        awaitEnded(family);
    }

    private RunnerUnderTest startFamily(String prelude, String timeout) {
        String script = prelude + " sleep 300 & echo $$ $! >\"$0.new\"; mv \"$0.new\" \"$0\"; echo working; wait";
        return RunnerUnderTest.of(
                server,
                "--timeout",
                timeout,
                "--",
                "sh",
                "-c",
                script,
                folder.resolve("pids").toString());
    }

    private List<String> awaitFamily() throws IOException {
        await().until(() -> Files.exists(folder.resolve("pids")));
        return List.of(Files.readString(folder.resolve("pids")).strip().split(" "));
    }

    // Where nothing reaps orphans, an ended process stays in the table, but without its command.
    private static void awaitEnded(List<String> family) {
        assertThat(family).hasSize(2);
        await().until(() -> family.stream()
                .allMatch(pid -> ProcessHandle.of(Long.parseLong(pid))
                        .flatMap(one -> one.info().command())
                        .isEmpty()));
    }
}
