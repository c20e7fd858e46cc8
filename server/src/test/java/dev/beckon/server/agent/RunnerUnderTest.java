package dev.beckon.server.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.server.Main;
import dev.beckon.server.support.Outcome;
import dev.beckon.server.support.TestServer;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import picocli.CommandLine;

/** The command {@code agent} on a thread of this JVM, and what Alex sees of its work. */
final class RunnerUnderTest implements AutoCloseable {
    private final TestServer server;
    private final CompletableFuture<Outcome> outcome = new CompletableFuture<>();
    private final StringWriter out = new StringWriter();
    private final Thread thread;

    RunnerUnderTest(TestServer server, Map<String, String> variables, Object url, String... arguments) {
        this.server = server;
        Map<String, String> environment = new HashMap<>(System.getenv());
        environment.putAll(variables);
        StringWriter err = new StringWriter();
        CommandLine program = Main.commandLine(new CommandLine.IFactory() {
            @Override
            public <K> K create(Class<K> type) throws Exception {
                return type == AgentCommand.class
                        ? type.cast(new AgentCommand(environment))
                        : CommandLine.defaultFactory().create(type);
            }
        });
        program.setOut(new PrintWriter(out)).setErr(new PrintWriter(err));
        String[] line = Stream.concat(Stream.of("agent", "--url", url.toString()), Stream.of(arguments))
                .toArray(String[]::new);
        thread = new Thread(() -> outcome.complete(new Outcome(program.execute(line), out.toString(), err.toString())));
        thread.start();
    }

    /** As {@code lotse}, straight to the server. */
    static RunnerUnderTest of(TestServer server, String... arguments) {
        return new RunnerUnderTest(server, tokenOf(server, "lotse"), server.address(), arguments);
    }

    static Map<String, String> tokenOf(TestServer server, String handle) {
        return Map.of("BECKON_TOKEN", server.as(handle).token());
    }

    void awaitListening() {
        await().until(() -> outcome.isDone() || out.toString().contains("is listening"));
        assertThat(outcome).isNotDone();
    }

    /** Mentions the agent, and gives the id of the run. */
    JsonNode mention(String text) {
        return server.say("alex", "Allgemein", "@lotse " + text).at("/dispatch/run_id");
    }

    JsonNode run(JsonNode id) {
        return server.as("alex").get("/runs/{}", id).expect(200);
    }

    /** Waits for the run's end, and gives its state and any reason, as in {@code failed: stale}. */
    String end(JsonNode id) {
        JsonNode run = await().until(() -> run(id), now -> now.has("ended_at"));
        return run.get("state").asText()
                + (run.has("state_reason") ? ": " + run.get("state_reason").asText() : "");
    }

    /** All that the agent wrote in the run's thread, oldest first. */
    List<String> replies(JsonNode id) {
        return server.as("alex")
                .get("/threads/{}/messages", run(id).get("thread_id"))
                .expect(200)
                .get("items")
                .valueStream()
                .filter(message -> message.get("origin").asText().equals("agent")
                        && message.get("kind").asText().equals("text"))
                .sorted(Comparator.comparing(message -> message.get("id").asText()))
                .map(message -> message.get("content_md").asText())
                .toList();
    }

    /** Waits for it to exit by itself. */
    Outcome outcome() {
        return outcome.orTimeout(30, TimeUnit.SECONDS).join();
    }

    @Override
    public void close() {
        thread.interrupt();
        outcome();
    }
}
