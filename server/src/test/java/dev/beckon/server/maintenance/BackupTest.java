package dev.beckon.server.maintenance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.server.support.Client;
import dev.beckon.server.support.TestDatabase;
import dev.beckon.server.support.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BackupTest {
    @AutoClose
    final TestServer server = TestServer.start();

    @AutoClose
    final TestDatabase empty = TestDatabase.create();

    @TempDir
    Path folder;

    @Test
    void anExactRestoreGivesEveryRowOfEveryTableBack() {
        BusyDay.on(server);
        server.stop();

        Commands.succeed(empty, "restore", backup(), "--exact");

        assertThat(data(empty)).isEqualTo(data(server.database())).containsKeys("messages", "signing_keys", "head");
        String constraints = "select count(*) from pg_constraint where contype = 'f' and convalidated";
        assertThat(empty.jdbi()
                        .<Long, RuntimeException>withHandle(handle ->
                                handle.select(constraints).mapTo(Long.class).one()))
                .isEqualTo(server.count(constraints))
                .isPositive();
    }

    @Test
    void aRestoreEndsSessionsAndUnfinishedWorkSoThatNoAgentRepeatsAny() {
        BusyDay day = BusyDay.on(server);

        Commands.succeed(empty, "restore", backup());

        try (Commands.Served restored = Commands.serve(empty, Duration.ZERO)) {
            server.as("alex").at(restored.address()).get("/me").expectProblem(401, "unauthenticated");
            Client owner = Commands.signIn(restored.address(), "owner", TestServer.PASSWORD);
            for (String run : List.of(day.running(), day.waiting(), day.queued())) {
                assertThat(shown(owner.get("/runs/{}", run).expect(200), "state"))
                        .isEqualTo("failed restored");
            }
            assertThat(owner.get("/runs/{}", day.completed())
                            .expect(200)
                            .get("state")
                            .asText())
                    .isEqualTo("completed");
            assertThat(shown(owner.get("/messages/{}", day.followUp()).expect(200), "trigger_state"))
                    .isEqualTo("failed restored");
            assertThat(owner.get("/audit")
                            .query("action", "instance.restore")
                            .expect(200)
                            .get("items"))
                    .hasSize(1);
            for (String agent : List.of("lotse", "texter", "runner")) {
                assertThat(BusyDay.work(server.as(agent).at(restored.address()), "main"))
                        .isEmpty();
            }

            owner.post("/threads/{}/messages", day.followUp().get("thread_id"))
                    .json("content_md", "@lotse again")
                    .expect(201);
            assertThat(BusyDay.work(server.as("lotse").at(restored.address()), "main"))
                    .hasSize(1);
        }
    }

    @Test
    void aBackupBesideWritersIsOfOneMoment() {
        AtomicBoolean writing = new AtomicBoolean(true);
        CompletableFuture<Void> writer = CompletableFuture.runAsync(() -> {
            while (writing.get()) {
                server.say("alex", "Allgemein", "@lotse one more");
            }
        });
        org.awaitility.Awaitility.await().until(() -> server.count("select count(*) from runs") > 20);
        Path file = backup();
        writing.set(false);
        writer.join();

        Commands.succeed(empty, "restore", file, "--exact");

        assertThat(empty.jdbi()
                        .<Boolean, RuntimeException>withHandle(handle ->
                                handle.select("""
                select (select seq from head) = (select max(seq) from events)
                   and (select count(*) from runs) = (select count(*) from events where type = 'agent.invocation')
                   and (select count(*) from runs) = (select count(*) from threads where parent_message_id is not null)
                   and (select count(*) from messages) = (select count(*) from events where type = 'message.created')""").mapTo(Boolean.class).one()))
                .isTrue();
    }

    @Test
    void theFileIsForItsOwnerAloneAndReplacesAnEarlierBackup() throws IOException {
        Path file = backup();
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r--r--"));
        byte[] earlier = Files.readAllBytes(file);
        server.say("alex", "Allgemein", "news");

        backup();

        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
        assertThat(Files.readAllBytes(file)).isNotEqualTo(earlier);
        assertThat(folder.toFile().list()).containsExactly("copy.backup");
    }

    @Test
    void aBackupThatIsCutOffLeavesTheEarlierOneAndNothingElse() throws IOException {
        Path file = backup();
        byte[] earlier = Files.readAllBytes(file);

        try (Handle holder = server.jdbi().open()) {
            holder.begin().execute("lock answers");
            var cutOff = CompletableFuture.supplyAsync(() -> Commands.on(server.database(), "backup", file));
            org.awaitility.Awaitility.await().until(() -> server.count("""
                    select count(pg_terminate_backend(pid)) from pg_stat_activity
                    where datname = current_database() and wait_event_type = 'Lock' and query like 'lock %'""") > 0);
            assertThat(cutOff.join().onlyErrorLine()).contains("terminating connection");
            holder.rollback();
        }

        assertThat(file).hasBinaryContent(earlier);
        assertThat(folder.toFile().list()).containsExactly("copy.backup");
    }

    @Test
    void aBackupNeverReplacesAnotherKindOfFile() throws IOException {
        Path notes = Files.writeString(folder.resolve("notes.txt"), "mine");

        assertThat(Commands.on(server.database(), "backup", notes).onlyErrorLine())
                .endsWith("it exists, and is not a Beckon backup");
        assertThat(Commands.on(server.database(), "backup", folder).onlyErrorLine())
                .endsWith("it is not a regular file");
        assertThat(Commands.on(server.database(), "backup", folder.resolve("no/copy"))
                        .onlyErrorLine())
                .endsWith("no does not exist");
        assertThat(notes).hasContent("mine");
    }

    @Test
    void anEmptyDatabaseHasNothingToBackUp() {
        assertThat(Commands.on(empty, "backup", folder.resolve("copy.backup")).onlyErrorLine())
                .endsWith("holds no Beckon instance.");
        assertThat(folder).isEmptyDirectory();
        assertThat(Commands.content(empty)).isEmpty();
    }

    @Test
    void aTableThatIsNotBeckonsDoesNotSpoilTheBackup() {
        server.jdbi().useHandle(handle -> handle.execute("create table \"My notes\" as select 'x' as note"));

        assertThat(Commands.succeed(empty, "restore", backup())).contains("Left out the table My notes");
    }

    private Path backup() {
        Path file = folder.resolve("copy.backup");
        Commands.succeed(server.database(), "backup", file);
        return file;
    }

    private static Map<String, List<String>> data(TestDatabase database) {
        Map<String, List<String>> content = new HashMap<>(Commands.content(database));
        content.remove("flyway_schema_history");
        return content;
    }

    private static String shown(JsonNode resource, String state) {
        return resource.path(state).asText() + " "
                + resource.path(state + "_reason").asText();
    }
}
