package dev.beckon.server.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.beckon.server.cli.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EmbeddedPostgresTest {
    private static Path dataDir;

    @BeforeAll
    static void startOnWhatAKilledFirstStartLeftBehind(@TempDir Path parent) throws IOException {
        dataDir = parent.resolve("Robin's data");
        Files.createDirectories(dataDir.resolve("postgres/programs/unfinished/bin"));
        Files.createDirectories(dataDir.resolve("postgres/cluster.unfinished/base"));
        try (EmbeddedPostgres postgres = EmbeddedPostgres.start(dataDir)) {
            jdbi(postgres).useHandle(handle -> handle.execute("create table kept as select 'yes' as answer"));
        }
    }

    @Test
    void isDurableAndPrivateWhateverItsConfigurationFileSays() throws IOException {
        Files.writeString(
                dataDir.resolve("postgres/cluster/postgresql.conf"),
                "fsync = off\nsynchronous_commit = off\n",
                StandardOpenOption.APPEND);

        try (EmbeddedPostgres postgres = EmbeddedPostgres.start(dataDir)) {
            assertThat(ask(postgres, "select answer from kept")).isEqualTo("yes");
            assertThat(ask(postgres, "show server_version")).startsWith("18.");
            assertThat(ask(postgres, "show fsync")).isEqualTo("on");
            assertThat(ask(postgres, "show synchronous_commit")).isEqualTo("on");
            assertThat(ask(postgres, "show listen_addresses")).isEqualTo("127.0.0.1");
            assertThat(ask(postgres, "show unix_socket_directories")).isEmpty();
            assertThat(Files.getPosixFilePermissions(dataDir.resolve("postgres")))
                    .isEqualTo(PosixFilePermissions.fromString("rwx------"));
            assertThatThrownBy(() -> Jdbi.open(postgres.url(), EmbeddedPostgres.USER, "guess"))
                    .hasMessageContaining("password authentication failed");
        }
    }

    @Test
    void keepsAFailedStatementAndItsValuesOutOfItsLog() throws IOException {
        try (EmbeddedPostgres postgres = EmbeddedPostgres.start(dataDir)) {
            assertThatThrownBy(() -> jdbi(postgres).useHandle(handle -> {
                        handle.execute("create temporary table once (word text primary key)");
                        handle.execute("insert into once values ('canary'), ('canary')");
                    }))
                    .hasMessageContaining("duplicate key");
            assertThatThrownBy(() -> jdbi(postgres).useHandle(handle -> handle.execute("select 'canary'::int")))
                    .hasMessageContaining("invalid input syntax");
        }

        assertThat(dataDir.resolve("postgres/postgres.log"))
                .content()
                .contains("database system is shut down")
                .doesNotContain("canary");
    }

    @Test
    void isStartedAgainAtTheSameAddressAfterItHasDied() throws IOException {
        try (EmbeddedPostgres postgres = EmbeddedPostgres.start(dataDir)) {
            long pid = Long.parseLong(Files.readAllLines(dataDir.resolve("postgres/cluster/postmaster.pid"))
                    .get(0));
            ProcessHandle.of(pid).orElseThrow().destroyForcibly();

            await().atMost(Duration.ofMinutes(1)).ignoreExceptions().until(() -> {
                postgres.revive();
                return ask(postgres, "select answer from kept").equals("yes");
            });
        }
    }

    @Test
    void refusesAFolderInUseAndLeavesItsServerRunning() {
        try (EmbeddedPostgres first = EmbeddedPostgres.start(dataDir)) {
            assertThatThrownBy(() -> EmbeddedPostgres.start(dataDir))
                    .isInstanceOf(Failure.class)
                    .hasMessageContaining("is in use by another Beckon");
            assertThat(ask(first, "select answer from kept")).isEqualTo("yes");
        }
    }

    @Test
    void leavesAloneAnotherProcessThatHasTheOldServersId() throws IOException {
        Process bystander = new ProcessBuilder("sleep", "60").start();
        Files.writeString(dataDir.resolve("postgres/cluster/postmaster.pid"), bystander.pid() + "\n");

        try (EmbeddedPostgres postgres = EmbeddedPostgres.start(dataDir)) {
            assertThat(ask(postgres, "select answer from kept")).isEqualTo("yes");
            assertThat(bystander.isAlive()).isTrue();
        } finally {
            bystander.destroy();
        }
    }

    @Test
    void saysWhyTheServerDoesNotStartAndFreesTheFolder() throws IOException {
        Path version = dataDir.resolve("postgres/cluster/PG_VERSION");
        Files.writeString(version, "12\n");
        try {
            assertThatThrownBy(() -> EmbeddedPostgres.start(dataDir))
                    .hasMessageContaining("database files are incompatible with server")
                    .hasMessageNotContaining("\n");
        } finally {
            Files.writeString(version, "18\n");
        }
        EmbeddedPostgres.start(dataDir).close();
    }

    @Test
    void refusesAPathThatAShellWouldExpand(@TempDir Path parent) {
        assertThatThrownBy(() -> EmbeddedPostgres.start(parent.resolve("$HOME")))
                .hasMessageStartingWith("the path of the data folder must not contain $");
    }

    private static String ask(EmbeddedPostgres postgres, String sql) {
        return jdbi(postgres)
                .withHandle(handle -> handle.select(sql).mapTo(String.class).one());
    }

    private static Jdbi jdbi(EmbeddedPostgres postgres) {
        return Jdbi.create(postgres.url(), EmbeddedPostgres.USER, postgres.password());
    }
}
