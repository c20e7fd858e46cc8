package dev.beckon.server.maintenance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.beckon.app.config.Settings;
import dev.beckon.postgres.backup.BackupFormat;
import dev.beckon.postgres.backup.Restore;
import dev.beckon.server.config.Configuration;
import dev.beckon.server.support.TestDatabase;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RestoreRefusalTest {
    private static final Path EXAMPLE = DataKeepsOpeningTest.BACKUP;

    @AutoClose
    final TestDatabase database = TestDatabase.create();

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {1, 8, 9, 2000})
    void aFileWithoutItsLastBytesIsRefused(int missing) throws IOException {
        byte[] whole = Files.readAllBytes(EXAMPLE);

        assertThat(refusalOf(Arrays.copyOf(whole, whole.length - missing))).endsWith("it is cut off or damaged");
    }

    @Test
    void aFileWithOneWrongBitIsRefused() throws IOException {
        byte[] bytes = Files.readAllBytes(EXAMPLE);
        bytes[bytes.length / 2] ^= 4;

        assertThat(refusalOf(bytes)).endsWith("it is cut off or damaged");
    }

    @Test
    void aForeignFileIsRefused() throws IOException {
        for (byte[] bytes : List.of(
                new byte[0],
                "drop table messages;".getBytes(StandardCharsets.UTF_8),
                zipped("-- PostgreSQL database dump\n"))) {
            assertThat(refusalOf(bytes)).endsWith("it is not a Beckon backup");
        }
    }

    @Test
    void aFileThatDoesNotFitItsSchemaIsRefusedWithoutQuotingIt() throws IOException {
        assertThat(refusalOf(edited("\tdisplay_name\t", "\tnickname\t"))).contains("its table principals does not fit");
        assertThat(refusalOf(edited("\nspaces\t", "\nplaces\t"))).contains("its table spaces does not fit");
        assertThat(refusalOf(edited("(\nspaces\t.*\n)", "$1private")))
                .contains("its table spaces does not fit")
                .doesNotContain("private");
    }

    @Test
    void aBackupOfANewerBeckonIsRefused() throws IOException {
        assertThat(refusalOf(edited("format 1\n.*", "format 1\n9999"))).contains("written by a newer Beckon");
    }

    @Test
    void aDatabaseThatIsNotEmptyStaysUntouched() {
        Commands.succeed(database, "restore", EXAMPLE, "--exact");
        Map<String, List<String>> before = Commands.content(database);

        assertThat(Commands.on(database, "restore", EXAMPLE).onlyErrorLine()).contains("the database is not empty");
        assertThat(Commands.content(database)).isEqualTo(before);
    }

    @Test
    void aRestoreThatDiedHalfwayKeepsNodesOutUntilItIsRunAgain() throws IOException {
        Settings settings = Configuration.defaults().with(database.keys()).settings();
        try (BackupFormat file = new BackupFormat(Files.newInputStream(EXAMPLE))) {
            // Nothing catches an error, so it leaves what kill -9 would.
            assertThatThrownBy(() -> Restore.from(file, settings, () -> {
                        throw new OutOfMemoryError();
                    }))
                    .isInstanceOf(OutOfMemoryError.class);
        }

        assertThatThrownBy(() -> Commands.serve(database, Duration.ZERO)).hasMessageContaining("run restore again");
        assertThat(Commands.on(database, "backup", folder.resolve("copy")).onlyErrorLine())
                .contains("run restore again");
        Commands.succeed(database, "restore", EXAMPLE);
        Commands.serve(database, Duration.ZERO).close();
    }

    private String refusalOf(byte[] bytes) throws IOException {
        Path file = Files.write(folder.resolve("given"), bytes);
        String line = Commands.on(database, "restore", file).onlyErrorLine();
        assertThat(Commands.content(database)).isEmpty();
        return line;
    }

    private static byte[] edited(String regex, String replacement) throws IOException {
        try (InputStream in = new GZIPInputStream(Files.newInputStream(EXAMPLE))) {
            return zipped(new String(in.readAllBytes(), StandardCharsets.UTF_8).replaceFirst(regex, replacement));
        }
    }

    private static byte[] zipped(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(text.getBytes(StandardCharsets.UTF_8));
        }
        return bytes.toByteArray();
    }
}
