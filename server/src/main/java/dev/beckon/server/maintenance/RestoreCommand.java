package dev.beckon.server.maintenance;

import dev.beckon.app.config.Settings;
import dev.beckon.app.runs.Recheck;
import dev.beckon.app.runs.Restoration;
import dev.beckon.app.runs.RunBook;
import dev.beckon.postgres.PostgresStore;
import dev.beckon.postgres.backup.BackupFormat;
import dev.beckon.postgres.backup.Restore;
import dev.beckon.server.adapter.PrometheusMetrics;
import dev.beckon.server.cli.Failure;
import dev.beckon.server.config.ConfigOptions;
import dev.beckon.server.config.Configuration;
import dev.beckon.server.postgres.Database;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The command {@code restore}. */
@Command(
        name = "restore",
        description = {
            "Fills an empty database or a new data folder from a backup, and migrates it.",
            "It ends all sessions and fails the unfinished runs, so that no agent repeats work."
        },
        footer = {"", "Example:", "  java -jar beckon.jar restore monday.backup --data-dir /var/lib/beckon-new"})
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class RestoreCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Mixin
    private ConfigOptions options;

    @Parameters(paramLabel = "FILE", description = "What backup has written.")
    private Path file;

    @Option(
            names = "--exact",
            description = "Keeps sessions and unfinished runs. For a move, where nothing has run since the backup.")
    private boolean exact;

    @Override
    public void run() {
        Configuration given = options.read(System.getenv());
        PrintWriter out = spec.commandLine().getOut();
        try (InputStream bytes = Files.newInputStream(file);
                BackupFormat backup = new BackupFormat(bytes);
                Database database = Database.open(given)) {
            Settings settings = database.settings();
            Restore.from(backup, settings, exact ? () -> {} : () -> endWhatWasUnderWay(settings))
                    .forEach(table -> out.println("Left out the table " + table + ", which is not Beckon's."));
        } catch (IOException | SQLException | IllegalStateException fault) {
            throw new Failure("cannot restore " + file, fault);
        }
        out.println("Restored " + file + (exact ? "" : "; sessions have ended, and unfinished runs have failed."));
    }

    private static void endWhatWasUnderWay(Settings settings) {
        try {
            // First, so that the consumers still hear of the runs that fail.
            Restore.forgetClients(settings);
        } catch (SQLException fault) {
            throw new IllegalStateException(fault);
        }
        PrometheusMetrics unread = new PrometheusMetrics();
        try (PostgresStore store = Stores.open(settings)) {
            new Restoration(store, new RunBook(new Recheck(unread), unread, settings)).failUnfinishedRuns();
        }
    }
}
