package dev.beckon.server.maintenance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.beckon.server.support.BeckonProcess;
import dev.beckon.server.support.Client;
import dev.beckon.server.support.Outcome;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands on Beckon's own PostgreSQL. They run as processes, so that no {@code BECKON_DATABASE_URL} reaches them. */
class DataFolderTest {
    @TempDir
    Path folder;

    @Test
    void theyWorkWithServeStoppedAndBesideIt() throws IOException {
        Path example = DataKeepsOpeningTest.BACKUP.toAbsolutePath();
        assertThat(run("restore", example.toString()).out()).startsWith("Restored");
        assertThat(run("backup", "stopped.backup").out()).startsWith("Wrote");
        assertThat(folder.resolve("beckon-data/postgres/cluster/postmaster.pid"))
                .doesNotExist();

        try (BeckonProcess serve = new BeckonProcess(folder, Map.of(), "serve")) {
            URI address = serve.address();
            assertThat(run("backup", "running.backup").out()).startsWith("Wrote");
            String printed = run("reset-password", "owner").out().strip();

            Client owner = Commands.signIn(address, "owner", printed.substring(printed.lastIndexOf(' ') + 1));
            assertThat(owner.get("/spaces").expect(200).get("items")).hasSize(4);
        }
    }

    @Test
    void aMistypedFolderDoesNotBecomeAnInstance() throws IOException {
        assertThat(run("backup", "copy.backup", "--data-dir", "typo").onlyErrorLine())
                .contains("there is no instance in typo");
        assertThat(folder.resolve("typo")).doesNotExist();
    }

    private Outcome run(String... arguments) throws IOException {
        try (BeckonProcess process = new BeckonProcess(folder, Map.of(), arguments)) {
            return process.outcome();
        }
    }
}
