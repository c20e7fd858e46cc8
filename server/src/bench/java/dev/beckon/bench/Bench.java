package dev.beckon.bench;

import dev.beckon.server.cli.Logging;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.slf4j.event.Level;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs the benchmark's jobs: {@code mvn -Pbench}, or only some with {@code -Dbench="messages reads --seconds 3"}. */
@Command(name = "bench", mixinStandardHelpOptions = true)
public final class Bench implements Callable<Integer> {
    private static final Map<String, Job> JOBS = new LinkedHashMap<>();

    static {
        JOBS.put("decisions", new DecisionsJob());
        JOBS.put("messages", new MessagesJob());
        JOBS.put("variations", new VariationsJob());
        JOBS.put("reads", new ReadsJob());
        JOBS.put("features", new FeaturesJob());
        JOBS.put("scale", new ScaleJob());
        JOBS.put("sockets", new SocketsJob());
        JOBS.put("ceiling", new CeilingJob());
        JOBS.put("endurance", new EnduranceJob());
        JOBS.put("commands", new CommandsJob());
        JOBS.put("command-lines", new CommandLinesJob());
        JOBS.put("bad-input", new BadInputJob());
    }

    @Parameters(paramLabel = "JOB", description = "The jobs to run; all by default.")
    List<String> names = new ArrayList<>();

    @Option(names = "--warm-up", description = "Seconds of load before a new server is measured.")
    int warmUp = 20;

    @Option(names = "--seconds", description = "The length of a round.")
    int seconds = 5;

    @Option(names = "--rounds", description = "Each figure is the median of so many.")
    int rounds = 3;

    @Option(names = "--jvm", description = "A further option for the server's JVM, such as a profiler.")
    List<String> jvm = new ArrayList<>();

    public static void main(String[] arguments) {
        Logging.setLevel(Level.ERROR);
        System.exit(new CommandLine(new Bench()).execute(arguments));
    }

    @Override
    public Integer call() throws Exception {
        if (!JOBS.keySet().containsAll(names)) {
            System.err.println("The jobs are " + JOBS.keySet());
            return 2;
        }
        try (Lab lab = new Lab(warmUp, seconds, rounds, jvm)) {
            for (String name : names.isEmpty() ? JOBS.keySet() : names) {
                System.out.println("\n== " + name);
                JOBS.get(name).run(lab);
            }
        }
        return 0;
    }
}
