package dev.beckon.server.agent;

import dev.beckon.app.config.Key;
import dev.beckon.server.cli.Failure;
import dev.beckon.server.cli.Logging;
import dev.beckon.server.cli.Shutdown;
import dev.beckon.server.client.Agent;
import dev.beckon.server.client.ApiClient;
import dev.beckon.server.client.ApiException;
import dev.beckon.server.client.Runner;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.event.Level;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The command {@code agent}. */
@Command(
        name = "agent",
        showEndOfOptionsDelimiterInUsageHelp = true,
        description = {
            "Makes any program an agent.",
            "The message goes to its standard input, and its standard output is the reply. "
                    + "The agent's token comes from BECKON_TOKEN, which the program never sees."
        },
        footer = {
            "",
            "Example:",
            "  export BECKON_TOKEN=...",
            "  java -jar beckon.jar agent --url http://127.0.0.1:8080 -- wc -w"
        })
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class AgentCommand implements Runnable {
    private final Map<String, String> environment;

    @Spec
    private CommandSpec spec;

    @Option(names = "--url", required = true, paramLabel = "URL", description = "The address of Beckon.")
    private String url;

    @Option(
            names = "--input",
            paramLabel = "FORM",
            description = "text (default) for the message alone, or json for its context, prompt and skills too.")
    private Input input = Input.TEXT;

    @Option(names = "--parallel", paramLabel = "N", description = "The most runs at a time (default: 4).")
    private int parallel = 4;

    @Option(
            names = "--timeout",
            paramLabel = "TIME",
            description = "Ends a program that takes longer, such as 90s, 1h or off (default: 10m).")
    private String timeout = "10m";

    @Option(
            names = "--consumer",
            paramLabel = "NAME",
            description = "Tells several runners of one agent apart (default: runner).")
    private String consumer = "runner";

    @Option(
            names = "--commands",
            paramLabel = "FILE",
            description = "Makes the agent's slash commands those of this JSON or YAML file.")
    private @Nullable Path commands;

    @Parameters(arity = "1..*", paramLabel = "PROGRAM", description = "The program and its arguments.")
    private List<String> command;

    /** Takes the token from this process's environment. */
    public AgentCommand() {
        this(System.getenv());
    }

    AgentCommand(Map<String, String> environment) {
        this.environment = environment;
    }

    @Override
    public void run() {
        Logging.setLevel(Level.INFO);
        require(parallel >= 1, "--parallel must be at least 1");
        require(consumer.matches("[\\w.-]+"), "--consumer must be a name of letters, digits, '.', '_' and '-'");
        String token = token();
        ProgramWork work = new ProgramWork(new Program(command, environment, token), input, timeout());
        try {
            serve(new ApiClient(address()).as(token), work);
        } catch (ApiException refusal) {
            throw explain(refusal);
        }
    }

    private void serve(ApiClient api, ProgramWork work) {
        Agent agent = new Agent(api, consumer);
        if (commands != null) {
            new CommandFile(commands).reconcile(api);
        }
        try (Shutdown shutdown = new Shutdown();
                Runner runner = new Runner(agent, parallel, work)) {
            var unused = runner.failure().thenRun(shutdown::request);
            spec.commandLine().getOut().println("@" + agent.handle() + " is listening. Stop it with Ctrl-C.");
            shutdown.await();
            if (runner.failure().isDone()) {
                throw runner.failure().join();
            }
        }
    }

    private RuntimeException explain(ApiException refusal) {
        return switch (refusal.status()) {
            case 401 -> new Failure("Beckon refuses BECKON_TOKEN: it is wrong or revoked, or its agent is disabled");
            case 404 -> new Failure("Beckon's API is not at " + url);
            case 409 ->
                new Failure("another runner has taken over the consumer " + consumer
                        + ": give each runner its own --consumer");
            default -> refusal;
        };
    }

    private String token() {
        String token = environment.getOrDefault("BECKON_TOKEN", "").strip();
        require(!token.isEmpty(), "BECKON_TOKEN is not set: it must hold the agent's token");
        require(token.matches("[!-~]+"), "BECKON_TOKEN must hold the token alone, without spaces or quotes");
        return token;
    }

    private URI address() {
        require(
                url.strip().matches("(?i)https?://(\\[[0-9a-f:]+]|[a-z0-9.-]+)(:[0-9]{1,5})?(/[\\w./~-]*)?"),
                "--url must be an address such as http://127.0.0.1:8080");
        return URI.create(url.strip());
    }

    private Optional<Duration> timeout() {
        try {
            return Key.durationOrOff("--timeout", "").parser().apply(timeout);
        } catch (IllegalArgumentException expected) {
            throw new Failure("--timeout must be " + expected.getMessage());
        }
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new Failure(otherwise);
        }
    }
}
