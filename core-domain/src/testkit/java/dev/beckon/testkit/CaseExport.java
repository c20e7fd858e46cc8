package dev.beckon.testkit;

import dev.beckon.domain.trigger.Decision;
import dev.beckon.domain.trigger.Triggers;
import dev.beckon.domain.trigger.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** The conformance {@link Cases} as JSON Lines, to test a port to another language. */
public final class CaseExport {
    private CaseExport() {}

    /**
     * One {@code {"request", "answer"}} a line, both in the format of the {@code decide} command but without
     * explanations. Each command comes with every verdict, and the messages take the verdicts in turn.
     */
    public static Stream<String> lines() {
        List<Verdict> verdicts = Cases.verdicts();
        AtomicInteger turn = new AtomicInteger();
        Stream<String> messages = Cases.messages()
                .map(message -> line(
                        "message",
                        Wire.of(message),
                        Triggers.decide(message),
                        verdicts.get(turn.getAndIncrement() % verdicts.size())));
        Stream<String> commands = Cases.commands().stream()
                .flatMap(command -> verdicts.stream()
                        .map(verdict -> line("command", Wire.of(command), Triggers.decide(command), verdict)));
        return Stream.concat(messages, commands);
    }

    /** Writes {@link #lines()} to the file that the only argument names, which must not exist yet. */
    public static void main(String[] args) throws IOException {
        if (args.length != 1 || Files.exists(Path.of(args[0]))) {
            System.err.println("Give one argument: the name of a new file to write the cases to.");
            System.exit(2);
        }
        Files.write(Path.of(args[0]), lines().toList());
    }

    private static String line(String kind, Wire facts, Decision<String> decision, Verdict verdict) {
        return Wire.object()
                .with("request", Wire.object().with(kind, facts).with("verdict", Wire.of(verdict)))
                .with("answer", Wire.of(decision).with("settlement", Wire.of(Triggers.settle(decision, verdict))))
                .toString();
    }
}
