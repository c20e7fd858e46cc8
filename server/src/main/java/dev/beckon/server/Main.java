package dev.beckon.server;

import dev.beckon.server.agent.AgentCommand;
import dev.beckon.server.cli.Build;
import dev.beckon.server.cli.Failure;
import dev.beckon.server.decide.DecideCommand;
import dev.beckon.server.demo.DemoCommand;
import dev.beckon.server.maintenance.BackupCommand;
import dev.beckon.server.maintenance.ResetPasswordCommand;
import dev.beckon.server.maintenance.RestoreCommand;
import dev.beckon.server.serve.ServeCommand;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.logging.LogManager;
import org.slf4j.LoggerFactory;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** The entry point of the jar. Exit status: 0 for success, 1 for a failure, 2 for a faulty command line. */
@Command(
        name = "beckon",
        description = "Decides when an AI agent answers in team chat, says why, and hands the agent that work.",
        footer = {"", "Example:", "  java -jar beckon.jar demo"},
        mixinStandardHelpOptions = true,
        versionProvider = Build.class,
        scope = ScopeType.INHERIT,
        subcommands = {
            DemoCommand.class,
            ServeCommand.class,
            AgentCommand.class,
            DecideCommand.class,
            BackupCommand.class,
            RestoreCommand.class,
            ResetPasswordCommand.class
        })
public final class Main {
    private Main() {}

    /** Runs one command and exits with its status. */
    public static void main(String[] args) {
        // The database driver logs there, past logback, and quotes a faulty URL with its password.
        LogManager.getLogManager().reset();
        System.exit(commandLine()
                .setOut(new PrintWriter(System.out, true, StandardCharsets.UTF_8))
                .setErr(new PrintWriter(System.err, true, StandardCharsets.UTF_8))
                .execute(args));
    }

    /** The whole program, for a caller that wants its output and status instead of an exit. */
    public static CommandLine commandLine() {
        return commandLine(CommandLine.defaultFactory());
    }

    /** The same, with its commands made by this factory. */
    public static CommandLine commandLine(CommandLine.IFactory commands) {
        return new CommandLine(new Main(), commands)
                // An argument such as @lotse is text, not the name of a file of arguments.
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((fault, args) -> reportUsage(fault))
                .setExecutionExceptionHandler((fault, command, parsed) -> report(fault, command));
    }

    private static int reportUsage(ParameterException fault) {
        CommandLine command = fault.getCommandLine();
        String line = Failure.oneLine(fault);
        if (fault instanceof CommandLine.UnmatchedArgumentException) {
            // What someone gives to a guessed option, such as --token=..., may well be a secret.
            line = line.replaceAll("=[^']*", "=...");
        }
        command.getErr()
                .printf(
                        "beckon: %s. See: %s --help%n",
                        line, command.getCommandSpec().qualifiedName());
        return CommandLine.ExitCode.USAGE;
    }

    private static int report(Exception fault, CommandLine command) {
        LoggerFactory.getLogger(Main.class).debug("The command failed", fault);
        command.getErr().println("beckon: " + Failure.describe(fault));
        return CommandLine.ExitCode.SOFTWARE;
    }
}
