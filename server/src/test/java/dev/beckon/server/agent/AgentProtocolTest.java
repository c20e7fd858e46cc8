package dev.beckon.server.agent;

import static dev.beckon.server.agent.RunnerUnderTest.tokenOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.server.support.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What passes between the runner and the server. Its program echoes, and then waits until the test lets it go. */
class AgentProtocolTest {
    private final TestServer server = TestServer.start();
    private MeddlingProxy proxy;
    private RunnerUnderTest runner;

    @TempDir
    Path folder;

    @AfterEach
    void stop() {
        try (server) {
            runner.close();
            proxy.close();
        }
    }

    @Test
    void outputShowsAsADraftAndHeartbeatsKeepTheLease() throws IOException {
        start((path, answer) -> answer);
        JsonNode run = runner.mention("hello");
        await().until(() -> proxy.requests().contains("draft {\"content_md\":\"@lotse hello\"}"));

        for (int i = 0; i < 2; i++) {
            String lease = runner.run(run).get("lease_expires_at").asText();
            server.advance(Duration.ofMinutes(4));
            await().until(
                            () -> runner.run(run).get("lease_expires_at").asText(),
                            now -> !now.startsWith(lease.substring(0, 16)));
        }
        letGo();

        assertThat(runner.end(run)).isEqualTo("completed");
    }

    @Test
    void aDraftThatRestsIsRepeatedForReadersWhoComeLater() throws IOException {
        start((path, answer) -> answer);

        runner.mention("hello");

        await().untilAsserted(() -> assertThat(count("draft")).isGreaterThan(1));
    }

    @Test
    void anEndIsReportedAgainIfTheRunnerStopsBeforeItsAnswer() throws IOException {
        CompletableFuture<String> held = new CompletableFuture<>();
        start((path, answer) -> path.endsWith("/finish") && count("finish") == 1 ? held.join() : answer);
        letGo();
        runner.mention("hello");
        await().until(() -> count("finish") == 1);

        runner.close();
        held.complete(null);

        assertThat(count("finish")).isEqualTo(2);
    }

    @Test
    void aMessageDuringARunBecomesTheNextRun() throws IOException {
        start((path, answer) -> answer);
        JsonNode run = runner.mention("first");
        awaitRunning(run);

        server.as("alex")
                .post("/threads/{}/messages", runner.run(run).get("thread_id"))
                .json("content_md", "second")
                .expect(201);
        letGo();

        await().untilAsserted(() -> assertThat(runner.replies(run)).containsExactly("@lotse first", "second"));
    }

    @Test
    void runsBeyondTheBoundWaitOnTheServer() throws IOException {
        start((path, answer) -> answer, "--parallel=2");
        JsonNode first = runner.mention("1");
        JsonNode second = runner.mention("2");
        JsonNode third = runner.mention("3");
        awaitRunning(first);
        awaitRunning(second);
        await().until(() -> count("draft") >= 3);

        assertThat(runner.run(third).get("state").asText()).isEqualTo("queued");
        letGo();
        assertThat(Stream.of(first, second, third).map(runner::end)).containsOnly("completed");
    }

    @Test
    void lostAnswersNeverMakeASecondReply() throws IOException {
        Set<String> seen = ConcurrentHashMap.newKeySet();
        start((path, answer) ->
                path.matches(".*/(events|start|ack|messages|finish)") && seen.add(path) ? null : answer);
        letGo();

        JsonNode run = runner.mention("once");

        await().until(() -> count("finish") == 2);
        assertThat(count("messages")).isEqualTo(2);
        assertThat(runner.end(run)).isEqualTo("completed");
        assertThat(runner.replies(run)).containsExactly("@lotse once");
    }

    @Test
    void aRunSurvivesARestartOfTheServerAndANewKey() throws IOException {
        start((path, answer) -> answer);
        JsonNode before = runner.mention("before");
        await().until(() -> count("draft") == 1);

        server.stop();
        letGo();
        await().until(() -> count("messages") >= 1);
        server.restart();
        server.as("owner").post("/instance/keys/rotate").expect(200);

        assertThat(runner.end(runner.mention("after"))).isEqualTo("completed");
        assertThat(runner.end(before)).isEqualTo("completed");
        assertThat(runner.replies(before)).containsExactly("@lotse before");
    }

    @Test
    void anEventThatItsTokenDoesNotCoverIsNeverStarted() throws IOException {
        String alex = server.id("alex").toString();
        start((path, answer) -> answer.replace(alex, UUID.randomUUID().toString()));
        JsonNode run = runner.mention("hello");

        await().until(() -> count("jwks") == 2 && count("events") >= 2);

        assertThat(count("start")).isZero();
        assertThat(runner.run(run).get("state").asText()).isEqualTo("queued");
    }

    @Test
    void aDisabledAgentEndsWithOneLine() throws IOException {
        start((path, answer) -> answer);
        awaitRunning(runner.mention("hello"));

        server.as("owner").post("/principals/{}/disable", server.id("lotse")).expect(200);

        assertThat(runner.outcome().onlyErrorLine()).contains("Beckon refuses BECKON_TOKEN");
    }

    private void start(BinaryOperator<String> meddler, String... options) throws IOException {
        proxy = new MeddlingProxy(server.address(), meddler);
        String script = "cat; until [ -e \"$0\" ]; do sleep 0.05; done";
        String[] arguments = Stream.concat(
                        Stream.of(options),
                        Stream.of("--", "sh", "-c", script, folder.resolve("go").toString()))
                .toArray(String[]::new);
        runner = new RunnerUnderTest(server, tokenOf(server, "lotse"), proxy.address(), arguments);
        runner.awaitListening();
    }

    private void letGo() throws IOException {
        Files.createFile(folder.resolve("go"));
    }

    private void awaitRunning(JsonNode run) {
        await().until(() -> runner.run(run).get("state").asText(), "running"::equals);
    }

    private long count(String request) {
        return proxy.requests().stream()
                .filter(one -> one.startsWith(request + " "))
                .count();
    }
}
