package dev.beckon.server.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.server.support.BeckonProcess;
import dev.beckon.server.support.Client;
import dev.beckon.server.support.Outcome;
import dev.beckon.server.support.Request;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Runs the program's commands as real processes near secrets. What they print stays in the folder, for the canary. */
final class ProgramRuns {
    /** Those that were run. */
    final Set<String> commands = new HashSet<>();

    private final Path folder;
    private final Props props;

    ProgramRuns(Path folder, Props props) {
        this.folder = folder;
        this.props = props;
    }

    void decideAndServeWithMistakes(String databaseUrl) throws IOException {
        String wrongPassword = "?user=beckon&password=" + Secret.DATABASE_PASSWORD.mark;
        Files.writeString(
                folder.resolve("lines"), Secret.allMarks() + "\n" + Request.object("message", Secret.allMarks()));
        Files.writeString(folder.resolve("keys"), "database.password " + Secret.DATABASE_PASSWORD.mark);

        expect(1, Map.of(), "decide", "lines");
        expect(1, Map.of(), "serve", "--config", "keys");
        expect(1, Map.of("database.url", databaseUrl + wrongPassword), "serve");
        expect(1, Map.of("database.url", databaseUrl + "/too/deep" + wrongPassword), "serve");
    }

    /** Once with a wrong token, and once with a run whose program is given the prompt. */
    void agent() throws IOException {
        Client operator = props.cast.as(Who.OPERATOR);
        String[] arguments = {"agent", "--url", operator.root().toString(), "--input", "json", "--", "wc"};
        expect(1, Map.of("token", Secret.TOKEN.mark), arguments);

        JsonNode run = props.say(Who.TRIGGER, props.mainThread, "@lotse ").at("/dispatch/run_id");
        try (BeckonProcess agent = start(Map.of("token", operator.token()), arguments)) {
            agent.awaitOutput("(listening)");
            JsonNode ended = await().atMost(Duration.ofMinutes(2))
                    .until(() -> operator.get("/runs/{}", run).expect(200), found -> found.has("ended_at"));
            assertThat(ended.get("state").asText()).isEqualTo("completed");
        }
    }

    /** On the running instance, whose copy goes into an empty database. */
    void maintain(String emptyDatabaseUrl, String password) throws IOException {
        Map<String, String> empty = Map.of("database.url", emptyDatabaseUrl + "?user=beckon&password=" + password);

        expect(0, Map.of(), "backup", "copy.backup", "--data-dir", "data");
        expect(0, empty, "restore", "copy.backup");
        expect(0, empty, "reset-password", "robin");
    }

    private void expect(int status, Map<String, String> keys, String... arguments) throws IOException {
        try (BeckonProcess command = start(keys, arguments)) {
            Outcome outcome = command.outcome();
            assertThat(outcome.status()).as("%s", outcome).isEqualTo(status);
        }
    }

    private BeckonProcess start(Map<String, String> keys, String... arguments) throws IOException {
        Map<String, String> verbose = new HashMap<>(keys);
        verbose.put("log.level", "trace");
        commands.add(arguments[0]);
        return new BeckonProcess(folder, verbose, arguments);
    }
}
