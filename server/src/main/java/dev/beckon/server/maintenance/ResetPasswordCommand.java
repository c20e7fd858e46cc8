package dev.beckon.server.maintenance;

import dev.beckon.app.Refusal;
import dev.beckon.app.config.Settings;
import dev.beckon.app.identity.Passwords;
import dev.beckon.app.identity.People;
import dev.beckon.postgres.Migrations;
import dev.beckon.postgres.PostgresStore;
import dev.beckon.server.adapter.Argon2Hasher;
import dev.beckon.server.cli.Failure;
import dev.beckon.server.config.ConfigOptions;
import dev.beckon.server.config.Configuration;
import dev.beckon.server.postgres.Database;
import dev.beckon.server.serve.Instance;
import java.io.BufferedReader;
import java.io.Console;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.sql.SQLException;
import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The command {@code reset-password}. No argument holds the password, since other users can see a command line. */
@Command(
        name = "reset-password",
        description = {
            "Gives a person a new password and ends their sessions, whether the instance runs or not.",
            "The password is random and printed once, unless you choose one with --password-stdin."
        },
        footer = {"", "Example:", "  java -jar beckon.jar reset-password owner --data-dir /var/lib/beckon"})
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class ResetPasswordCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Mixin
    private ConfigOptions options;

    @Parameters(paramLabel = "HANDLE", description = "Whose password to replace.")
    private String handle;

    @Option(
            names = "--password-stdin",
            description = "Reads the password from the first line of standard input; a terminal hides it.")
    private boolean chosen;

    @Override
    public void run() {
        Configuration given = options.read(System.getenv());
        try {
            String password = chosen ? readPassword() : Instance.randomPassword();
            try (Database database = Database.visit(given)) {
                reset(database.settings(), password);
                spec.commandLine()
                        .getOut()
                        .println(
                                chosen
                                        ? "The password of " + handle + " is replaced."
                                        : "Sign in as " + handle + " with this password, which is shown only now: "
                                                + password);
            }
        } catch (IOException | SQLException | IllegalStateException | Refusal fault) {
            throw new Failure("cannot reset the password", fault);
        }
    }

    private void reset(Settings settings, String password) throws SQLException {
        try (Migrations migrations = new Migrations(settings)) {
            // Asking for the version refuses an empty database, which must not become an instance here.
            migrations.version();
            migrations.migrate();
        }
        try (PostgresStore store = Stores.open(settings)) {
            new People(store, new Passwords(new Argon2Hasher(settings), settings))
                    .resetPassword(handle.replaceFirst("^@", ""), password);
        }
    }

    @SuppressWarnings("SystemConsoleNull") // It is null without a terminal on Java 17 and 25.
    private static String readPassword() throws IOException {
        Console terminal = System.console();
        if (terminal != null) {
            return new String(Objects.requireNonNullElse(terminal.readPassword("New password: "), new char[0]));
        }
        String line =
                new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8.newDecoder())).readLine();
        return Objects.requireNonNullElse(line, "").replaceFirst("^\uFEFF", "");
    }
}
