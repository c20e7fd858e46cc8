package dev.beckon.server.serve;

import dev.beckon.http.HttpKeys;
import dev.beckon.server.cli.Shutdown;
import dev.beckon.server.config.ConfigOptions;
import dev.beckon.server.config.Configuration;
import dev.beckon.server.config.ServerKeys;
import java.io.PrintWriter;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The command {@code serve}. */
@Command(
        name = "serve",
        description = {
            "Runs the server, on its own PostgreSQL unless database.url is set.",
            "The first start makes the person owner, with the password in BECKON_OWNER_PASSWORD or a random one."
        },
        footer = {"", "Example:", "  java -jar beckon.jar serve --port 9000 --data-dir /var/lib/beckon"})
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class ServeCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Mixin
    private ConfigOptions options;

    @Option(names = "--port", paramLabel = "N", description = "The port (default: 8080).")
    private @Nullable String port;

    @Override
    public void run() {
        Configuration read = options.read(System.getenv());
        Configuration given = port == null ? read : read.with(HttpKeys.PORT, port);
        PrintWriter out = spec.commandLine().getOut();
        try (Shutdown shutdown = new Shutdown();
                Instance instance = Instance.start(given)) {
            Optional<String> password = instance.createFirstOwner();
            if (given.settings().get(ServerKeys.OWNER_PASSWORD).isEmpty()) {
                password.ifPresent(random ->
                        out.println("Sign in as owner with this password, which is shown only now: " + random));
            }
            out.println("Beckon serves " + instance.address());
            shutdown.await();
        }
    }
}
