package dev.beckon.server.maintenance;

import dev.beckon.app.config.Settings;
import dev.beckon.postgres.backup.Backup;
import dev.beckon.postgres.backup.BackupFormat;
import dev.beckon.postgres.backup.UnfitBackup;
import dev.beckon.server.cli.Failure;
import dev.beckon.server.config.ConfigOptions;
import dev.beckon.server.config.Configuration;
import dev.beckon.server.postgres.Database;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The command {@code backup}. */
@Command(
        name = "backup",
        description = {
            "Writes one consistent copy of the instance, whether it runs or not.",
            "The file holds every message and the signing keys, and only its owner can read it."
        },
        footer = {"", "Example:", "  java -jar beckon.jar backup monday.backup --data-dir /var/lib/beckon"})
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class BackupCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Mixin
    private ConfigOptions options;

    @Parameters(
            paramLabel = "FILE",
            description = "Where to write. An earlier backup there is replaced once the new one is whole.")
    private Path file;

    @Override
    public void run() {
        Configuration given = options.read(System.getenv());
        try {
            Path target = target();
            try (Database database = Database.visit(given)) {
                long rows = write(database.settings(), target);
                spec.commandLine().getOut().println("Wrote " + rows + " rows to " + file);
            }
        } catch (IOException | SQLException | IllegalStateException fault) {
            throw new Failure("cannot back up to " + file, fault);
        }
    }

    /** A slip in the name must not cost another file. */
    private Path target() throws IOException {
        if (!Files.exists(file)) {
            return folderOf(file.toAbsolutePath()).toRealPath().resolve(file.getFileName());
        }
        if (!Files.isRegularFile(file)) {
            throw new IOException("it is not a regular file");
        }
        if (Files.size(file) > 0) {
            try (InputStream earlier = Files.newInputStream(file)) {
                new BackupFormat(earlier).close();
            } catch (UnfitBackup other) {
                throw new IOException("it exists, and is not a Beckon backup");
            }
        }
        return file.toRealPath();
    }

    private static long write(Settings settings, Path target) throws IOException, SQLException {
        // A temporary file is closed to other users from its first byte.
        Path unfinished = Files.createTempFile(folderOf(target), ".beckon-", ".unfinished");
        unfinished.toFile().deleteOnExit();
        try {
            long rows = Backup.write(settings, Files.newOutputStream(unfinished));
            sync(unfinished);
            Files.move(unfinished, target, StandardCopyOption.ATOMIC_MOVE);
            sync(folderOf(target));
            return rows;
        } finally {
            Files.deleteIfExists(unfinished);
        }
    }

    private static void sync(Path path) throws IOException {
        try (FileChannel channel = FileChannel.open(path, StandardOpenOption.READ)) {
            channel.force(true);
        }
    }

    private static Path folderOf(Path absolute) {
        return Objects.requireNonNull(absolute.getParent());
    }
}
