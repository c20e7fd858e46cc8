package dev.beckon.bench;

import dev.beckon.domain.command.Choice;
import dev.beckon.domain.command.CommandLines;
import dev.beckon.domain.command.Option;
import dev.beckon.domain.command.OptionType;
import dev.beckon.domain.command.OptionValue;
import dev.beckon.domain.command.Parsed;
import dev.beckon.domain.command.Signature;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * Reads one line with two to four values, by Beckon and by picocli. Both parsers are built once. picocli has less to
 * do: it gets its words split and unquoted, finds no command, and checks no characters.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class CommandLineBenchmark {
    private static final int INPUTS = 1 << 10;

    private final String[] lines = new String[INPUTS];
    private final String[][] words = new String[INPUTS][];
    private final CommandLines<String> beckon = CommandLines.of(List.of(Signature.of(
            "escalate",
            "escalate",
            "d",
            Option.required("ticket", OptionType.STRING, "d"),
            Option.required("times", OptionType.INTEGER, "d"),
            Option.optional("priority", OptionType.CHOICE, "d")
                    .withChoices(new Choice("High", "high"), new Choice("Low", "low")),
            Option.optional("force", OptionType.BOOLEAN, "d"))));
    private final CommandLine picocli = new CommandLine(CommandSpec.create()
                    .addOption(OptionSpec.builder("--ticket")
                            .type(String.class)
                            .required(true)
                            .build())
                    .addOption(OptionSpec.builder("--times")
                            .type(long.class)
                            .required(true)
                            .build())
                    .addOption(OptionSpec.builder("--priority")
                            .type(Priority.class)
                            .build())
                    .addOption(OptionSpec.builder("--force")
                            .type(Boolean.class)
                            .arity("1")
                            .build()))
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setExpandAtFiles(false);
    private int turn;

    public CommandLineBenchmark() {
        Random random = new Random(1);
        for (int i = 0; i < INPUTS; i++) {
            List<List<String>> given = new ArrayList<>();
            given.add(List.of("ticket", random.nextBoolean() ? "printer " + i + " on fire" : "t-" + i));
            given.add(List.of("times", "+0" + random.nextInt(1000)));
            given.add(List.of("priority", random.nextBoolean() ? "HIGH" : "Low"));
            given.add(List.of("force", random.nextBoolean() ? "True" : "false"));
            given.subList(2 + random.nextInt(3), given.size()).clear();
            Collections.shuffle(given, random);
            lines[i] = given.stream()
                    .map(pair -> " " + pair.get(0) + ":" + CommandLines.quote(pair.get(1)))
                    .collect(Collectors.joining("", "/escalate", ""));
            words[i] = given.stream()
                    .map(pair -> "--" + pair.get(0) + "=" + pair.get(1))
                    .toArray(String[]::new);
        }
    }

    /** Throws unless both give the same values for every line, and returns how many lines there are. */
    int compareAnswers() {
        for (int i = 0; i < INPUTS; i++) {
            Set<OptionValue> theirs = picocli.parseArgs(words[i]).matchedOptions().stream()
                    .map(option -> new OptionValue(
                            option.longestName().substring(2),
                            option.typedValues().get(0).toString().toLowerCase(Locale.ROOT)))
                    .collect(Collectors.toSet());
            Lab.require(
                    beckon.parse(lines[i]) instanceof Parsed.Invocation<String> call
                            && theirs.equals(Set.copyOf(call.options())),
                    "The parsers differ on " + lines[i]);
        }
        return INPUTS;
    }

    @Benchmark
    public Object beckon() {
        return beckon.parse(lines[next()]);
    }

    @Benchmark
    public Object picocli() {
        return picocli.parseArgs(words[next()]);
    }

    private int next() {
        turn = (turn + 1) % INPUTS;
        return turn;
    }

    enum Priority {
        HIGH,
        LOW
    }
}
