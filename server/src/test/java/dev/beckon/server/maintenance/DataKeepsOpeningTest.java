package dev.beckon.server.maintenance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.beckon.app.config.Settings;
import dev.beckon.postgres.Migrations;
import dev.beckon.server.client.ApiClient;
import dev.beckon.server.config.Configuration;
import dev.beckon.server.support.Client;
import dev.beckon.server.support.Request;
import dev.beckon.server.support.TestDatabase;
import dev.beckon.server.support.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Committed backups, each with what the API answered when it was made. {@code -Dfixture.write=NAME} adds such a pair;
 * one that a release has is never written again.
 */
class DataKeepsOpeningTest {
    static final Path BACKUP = Path.of("src/test/resources/backups/example.backup");

    private static final String LATER = "alter table spaces rename name to title";

    @AutoClose
    final TestDatabase database = TestDatabase.create();

    @TempDir
    Path folder;

    @BeforeAll
    static void writeTheFixtureIfAsked() throws IOException {
        String name = System.getProperty("fixture.write");
        if (name != null) {
            Path backup = BACKUP.resolveSibling(name + ".backup");
            assertThat(backup).doesNotExist();
            try (TestServer server = TestServer.start()) {
                BusyDay.on(server);
                ObjectNode answers = answersOf(server.as("owner"));
                Commands.succeed(server.database(), "backup", backup);
                Files.writeString(
                        answersBeside(backup),
                        Request.object("at", server.now(), "answers", answers).toPrettyString() + "\n");
            }
        }
    }

    static List<Path> backups() throws IOException {
        try (Stream<Path> files = Files.list(BACKUP.getParent())) {
            return files.filter(file -> file.toString().endsWith(".backup"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("backups")
    void aCommittedBackupShowsWhatItShowedAndItsWorkGoesOn(Path backup) throws IOException {
        JsonNode recorded = ApiClient.JSON.readTree(answersBeside(backup).toFile());
        Duration back =
                Duration.between(Instant.now(), Instant.parse(recorded.get("at").asText()));

        Commands.succeed(database, "restore", backup, "--exact");

        try (Commands.Served restored = Commands.serve(database, back)) {
            Client owner = Commands.signIn(restored.address(), "owner", TestServer.PASSWORD);
            recorded.get("answers")
                    .forEachEntry(
                            (path, answer) -> assertHolds(path, owner.get(path).expect(200), answer));

            JsonNode queued =
                    owner.get("/runs").query("state", "queued").expect(200).at("/items/0");
            Client agent = owner.as(owner.post("/principals/{}/tokens", queued.get("agent_id"))
                    .expect(201)
                    .get("token")
                    .asText());
            JsonNode token = BusyDay.work(agent, "main").stream()
                    .filter(event -> event.at("/payload/run_id").equals(queued.get("id")))
                    .findFirst()
                    .orElseThrow()
                    .get("invocation_token");
            agent.post("/runs/{}/start", queued).json("invocation_token", token).expect(200);
            agent.get("/runs/{}/context", queued).expect(200);
        }
    }

    @Test
    void aBackupOfAnOlderSchemaIsRestoredAtItsVersionAndThenMigrated() throws Exception {
        Commands.asLaterBeckon(folder, LATER, () -> Commands.succeed(database, "restore", BACKUP, "--exact"));

        assertThat(Commands.content(database).get("spaces")).anyMatch(row -> row.contains("\"title\": \"Support\""));
    }

    @Test
    void aMigrationMayTakeLongerThanTheStatementsOfARequest() throws Exception {
        Settings impatient = Configuration.defaults()
                .with(database.keys())
                .with(Map.of("database.socket_timeout", "1s"))
                .settings();

        Commands.asLaterBeckon(folder, "create table slow as select 1 as one from pg_sleep(1.2)", () -> {
            Migrations.apply(impatient);
            return true;
        });

        assertThat(Commands.content(database)).containsKey("slow");
    }

    @Test
    void aDatabaseFromANewerBeckonIsRefusedUntouched() throws Exception {
        Commands.asLaterBeckon(folder, LATER, () -> Commands.succeed(database, "restore", BACKUP, "--exact"));
        Map<String, List<String>> before = Commands.content(database);

        assertThat(Commands.on(database, "serve", "--port", 0).onlyErrorLine()).contains("written by a newer Beckon");
        assertThat(Commands.on(database, "reset-password", "owner").onlyErrorLine())
                .contains("written by a newer Beckon");
        assertThat(Commands.content(database)).isEqualTo(before);
    }

    private static Path answersBeside(Path backup) {
        return Path.of(backup.toString().replaceFirst("backup$", "json"));
    }

    private static ObjectNode answersOf(Client owner) {
        List<String> paths = new ArrayList<>(List.of(
                "/principals",
                "/spaces",
                "/channels",
                "/grants",
                "/runs",
                "/instance/jwks",
                "/audit?action=grant.create",
                "/events?types=command.changed,thread.created,run.state_changed"));
        for (JsonNode channel : owner.get("/channels").expect(200).get("items")) {
            String path = "/channels/" + channel.get("id").asText();
            paths.addAll(List.of(path + "/behavior", path + "/commands", path + "/threads"));
            for (JsonNode thread : owner.get(path + "/threads").expect(200).get("items")) {
                paths.add("/threads/" + thread.get("id").asText() + "/messages");
            }
        }
        ObjectNode answers = Request.object();
        paths.forEach(path -> answers.set(path, owner.get(path).expect(200)));
        return answers;
    }

    /** An answer may gain members, and nothing else may change. */
    private static void assertHolds(String where, JsonNode now, JsonNode then) {
        if (then.isObject()) {
            then.forEachEntry((name, value) -> assertHolds(where + " " + name, now.path(name), value));
        } else if (then.isArray()) {
            assertThat(now).as(where).hasSameSizeAs(then);
            IntStream.range(0, then.size()).forEach(i -> assertHolds(where + " " + i, now.get(i), then.get(i)));
        } else {
            assertThat(now).as(where).isEqualTo(then);
        }
    }
}
