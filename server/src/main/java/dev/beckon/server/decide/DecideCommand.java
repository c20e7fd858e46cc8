package dev.beckon.server.decide;

import dev.beckon.http.decisions.DecisionLines;
import dev.beckon.server.cli.Failure;
import java.io.FilterWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The {@code decide} command: the rules as a filter, for programs in any language. */
@Command(
        name = "decide",
        description = {
            "Decides on facts in JSON Lines, without a server or a database.",
            "Prints one answer a line. A faulty line is answered with an error, the rest go on, and the exit status is 1."
        },
        footer = {"", "Example:", "  java -jar beckon.jar decide requests.jsonl"})
public final class DecideCommand implements Runnable {
    private static final Path STANDARD_INPUT = Path.of("-");

    @Parameters(
            arity = "0..1",
            paramLabel = "FILE",
            description = "The requests. Without it, or with -, standard input.")
    private Path file = STANDARD_INPUT;

    @Spec
    @SuppressWarnings("NullAway.Init")
    private CommandSpec spec;

    @Override
    public void run() {
        boolean piped = file.equals(STANDARD_INPUT);
        long faulty;
        try (InputStream in = piped ? System.in : Files.newInputStream(file)) {
            faulty = DecisionLines.answerAll(in, checked(spec.commandLine().getOut()));
        } catch (IOException e) {
            throw new Failure("Cannot read " + (piped ? "standard input" : file), e);
        }
        if (faulty > 0) {
            throw new Failure("Faulty lines: " + faulty + ". Each has an answer with \"error\" that names the cause.");
        }
    }

    /** A PrintWriter hides a full disk or a closed pipe, which would lose answers and still exit with 0. */
    private static Writer checked(PrintWriter printer) {
        return new FilterWriter(printer) {
            @Override
            public void flush() {
                if (printer.checkError()) {
                    throw new Failure("Cannot write the answers: the output is closed or full.");
                }
            }
        };
    }
}
