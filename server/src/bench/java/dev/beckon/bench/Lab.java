package dev.beckon.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.errorprone.annotations.FormatMethod;
import com.google.errorprone.annotations.FormatString;
import dev.beckon.server.postgres.EmbeddedPostgres;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.postgres.PostgresPlugin;

/** What all jobs share: one PostgreSQL with Beckon's own settings, a scratch folder, and the method. */
final class Lab implements AutoCloseable {
    private static final ObjectMapper JSON = new ObjectMapper();

    final int warmUp;
    final int seconds;
    final int rounds;
    final Path folder;

    private final List<String> jvm;
    private final List<Process> processes = new CopyOnWriteArrayList<>();
    private EmbeddedPostgres postgres;
    private int databases;

    Lab(int warmUp, int seconds, int rounds, List<String> jvm) throws IOException {
        this.warmUp = warmUp;
        this.seconds = seconds;
        this.rounds = rounds;
        this.jvm = jvm;
        this.folder = Files.createTempDirectory("beckon-bench");
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
    }

    /** Prints one figure. */
    @FormatMethod
    static void report(String name, @FormatString String format, Object... values) {
        System.out.printf(Locale.ROOT, "%-48s %s%n", name, String.format(Locale.ROOT, format, values));
    }

    static void require(boolean holds, String what) {
        if (!holds) {
            throw new IllegalStateException(what);
        }
    }

    /** A program of this JDK. */
    static String tool(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name).toString();
    }

    /** What a program prints. */
    static String output(String... command) {
        try {
            return new String(
                    new ProcessBuilder(command).start().getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
    }

    static void pause(int seconds) {
        LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(seconds));
    }

    /** The medians of several rounds. */
    Round median(IntFunction<Round> roundOfSeconds) {
        return Round.median(IntStream.range(0, rounds)
                .mapToObj(i -> roundOfSeconds.apply(seconds))
                .toList());
    }

    /** The medians of things that are compared. They take turns, so that a slow spell of the machine hits all alike. */
    <T> List<Round> inTurn(List<T> compared, Function<T, Round> round) {
        List<List<Round>> turns = IntStream.range(0, rounds)
                .mapToObj(i -> compared.stream().map(round).toList())
                .toList();
        return IntStream.range(0, compared.size())
                .mapToObj(i ->
                        Round.median(turns.stream().map(turn -> turn.get(i)).toList()))
                .toList();
    }

    static JsonNode json(String text) {
        try {
            return JSON.readTree(text);
        } catch (IOException malformed) {
            throw new UncheckedIOException(malformed);
        }
    }

    /** The JDBC URL of an empty database, with its credentials. */
    String newDatabase() {
        if (postgres == null) {
            postgres = EmbeddedPostgres.start(folder.resolve("data"));
        }
        String name = "bench" + ++databases;
        String credentials = "?user=" + EmbeddedPostgres.USER + "&password=" + postgres.password();
        jdbi(postgres.url() + credentials).useHandle(handle -> handle.execute("create database " + name));
        return postgres.url().replaceFirst("[^/]*$", name) + credentials;
    }

    static Jdbi jdbi(String url) {
        return Jdbi.create(url).installPlugin(new PostgresPlugin());
    }

    /** Starts a JVM that prints "serves http://127.0.0.1:PORT" once it does. */
    Server launch(String heap, Map<String, String> environment, String... arguments) {
        List<String> command = new ArrayList<>(List.of(tool("java")));
        if (heap != null) {
            command.add("-Xmx" + heap);
        }
        command.addAll(jvm);
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().putAll(environment);
        try {
            Process process = builder.start();
            processes.add(process);
            String line = process.inputReader()
                    .lines()
                    .filter(each -> each.contains("serves http"))
                    .findFirst()
                    .orElseThrow();
            return new Server(process, Integer.parseInt(line.replaceAll(".*:(\\d+).*", "$1")));
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
    }

    @Override
    public synchronized void close() {
        processes.forEach(process -> process.destroyForcibly().onExit().join());
        if (postgres != null) {
            postgres.close();
            postgres = null;
        }
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder())
                    .forEach(file -> file.toFile().delete());
        } catch (IOException alreadyGone) {
            // The shutdown hook comes second.
        }
    }

    /** A running process that serves HTTP. */
    record Server(Process process, int port) implements AutoCloseable {
        /** The last line of a class histogram has the bytes that a full collection left. */
        long liveHeapMegabytes() {
            String histogram = output(tool("jcmd"), Long.toString(process.pid()), "GC.class_histogram")
                    .strip();
            return Long.parseLong(histogram.substring(histogram.lastIndexOf(' ') + 1)) >> 20;
        }

        @Override
        public void close() {
            process.destroy();
            process.onExit().join();
        }
    }
}
