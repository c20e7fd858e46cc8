package dev.beckon.server.demo;

import dev.beckon.http.HttpKeys;
import dev.beckon.postgres.sql.DatabaseKeys;
import dev.beckon.server.cli.Shutdown;
import dev.beckon.server.client.Agent;
import dev.beckon.server.client.ApiClient;
import dev.beckon.server.client.Runner;
import dev.beckon.server.config.Configuration;
import dev.beckon.server.config.KeyOptions;
import dev.beckon.server.config.ServerKeys;
import dev.beckon.server.serve.Instance;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The command {@code demo}. It never touches a configured database or data folder. */
@Command(
        name = "demo",
        description = "Runs a throw-away server with an example world and agent, plays a scene, and goes on serving.",
        footer = {"", "Example:", "  java -jar beckon.jar demo --port 9000"})
@SuppressWarnings({"NullAway.Init", "try"}) // picocli fills the fields, and the runner works by being open.
public final class DemoCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Mixin
    private KeyOptions keys;

    @Option(names = "--port", paramLabel = "N", description = "The port (default: 8080, or any free one with --once).")
    private @Nullable String port;

    @Option(names = "--once", description = "Exits after the scene.")
    private boolean once;

    @Override
    public Integer call() throws IOException {
        Configuration given =
                keys.read(System.getenv()).with(DatabaseKeys.URL, "").with(ServerKeys.OWNER_PASSWORD, "");
        if (port != null || once) {
            given = given.with(HttpKeys.PORT, Objects.requireNonNullElse(port, "0"));
        }
        try (Shutdown shutdown = new Shutdown()) {
            Path folder = Files.createTempDirectory("beckon-demo-");
            try (Instance instance = Instance.start(given.with(ServerKeys.DATA_DIR, folder))) {
                show(instance, shutdown);
            } finally {
                PathUtils.deleteDirectory(folder);
            }
        }
        return 0;
    }

    private void show(Instance instance, Shutdown shutdown) {
        PrintWriter out = spec.commandLine().getOut();
        String password = instance.createFirstOwner().orElseThrow();
        ApiClient api = new ApiClient(instance.address());
        ExampleWorld world = new ExampleWorld(api, password);
        Agent lotse = new Agent(api.as(world.agentToken("lotse")), "demo");
        new Scene(
                        world,
                        handle -> api.as(
                                ExampleWorld.signIn(api, handle, password).token()),
                        lotse,
                        out)
                .play();
        if (!once) {
            try (Runner runner = new Runner(lotse, 2, ExampleAgent::answer)) {
                out.println(invitation(instance.address(), world, password));
                shutdown.await();
            }
        }
    }

    private static String invitation(URI address, ExampleWorld world, String password) {
        return """

                Beckon serves %1$s until Ctrl-C, and then forgets everything.
                Sign in as %2$s, with the password %3$s

                Ask the example agent as Alex:
                  curl %1$s/api/v1/threads/%4$s/messages -H 'Authorization: Bearer %5$s' \
                -H 'Content-Type: application/json' -d '{"content_md": "@lotse hello"}'

                Make a program the agent @texter, which Sam can mention in Kampagnen:
                  BECKON_TOKEN=%6$s java -jar '%7$s' agent --url %1$s -- tr a-z A-Z
                """.formatted(
                address,
                String.join(", ", ExampleWorld.PEOPLE),
                password,
                world.mainThread("Allgemein"),
                ExampleWorld.signIn(new ApiClient(address), "alex", password).token(),
                world.agentToken("texter"),
                System.getProperty("java.class.path"));
    }
}
