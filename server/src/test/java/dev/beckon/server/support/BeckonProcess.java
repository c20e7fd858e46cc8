package dev.beckon.server.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.beckon.server.Main;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The program as a real process, with the keys of {@link TestServer} as its environment. */
public final class BeckonProcess implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final Process process;
    private final Path out;
    private final Path err;

    /** Starts it in a folder, which also takes its output and temporary files. The keys go into its environment. */
    public BeckonProcess(Path folder, Map<String, String> keys, String... arguments) throws IOException {
        this(List.of(), folder, keys, arguments);
    }

    /** The same through a launcher, which gets the program's command as its last arguments and must exec it. */
    BeckonProcess(List<String> launcher, Path folder, Map<String, String> keys, String... arguments)
            throws IOException {
        out = Files.createTempFile(folder, "out", ".txt");
        err = Files.createTempFile(folder, "err", ".txt");
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Xmx256m",
                "-Djava.io.tmpdir=" + folder));
        // Only the tests that run after packaging have a jar.
        String jar = System.getProperty("beckon.jar");
        command.addAll(
                jar == null
                        ? List.of("-cp", System.getProperty("java.class.path"), Main.class.getName())
                        : List.of("-jar", jar));
        command.addAll(List.of(arguments));
        command.addAll(0, launcher);
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        Map<String, String> environment = builder.environment();
        environment
                .keySet()
                .removeIf(name -> name.startsWith("BECKON_")
                        || name.contains("JAVA_OPTIONS")
                        || name.equals("JAVA_TOOL_OPTIONS"));
        for (Map<String, String> layer : List.of(TestServer.TEST_KEYS, keys)) {
            layer.forEach((key, value) ->
                    environment.put("BECKON_" + key.toUpperCase(Locale.ROOT).replace('.', '_'), value));
        }
        process = builder.start();
    }

    /** Waits until it serves. */
    public URI address() {
        return URI.create(awaitOutput("Beckon serves (\\S+)\\s"));
    }

    /** Waits for standard output that matches, and gives the pattern's first group. */
    public String awaitOutput(String regex) {
        Pattern pattern = Pattern.compile(regex);
        await().atMost(PATIENCE)
                .until(() -> !process.isAlive() || pattern.matcher(read(out)).find());
        Matcher matcher = pattern.matcher(read(out));
        assertThat(matcher.find())
                .as("%s in:%n%s%s", regex, read(out), read(err))
                .isTrue();
        return matcher.group(1);
    }

    public long pid() {
        return process.pid();
    }

    /** Waits for it to exit by itself. */
    public Outcome outcome() {
        int status = process.onExit()
                .orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS)
                .join()
                .exitValue();
        return new Outcome(status, read(out), read(err));
    }

    /** Sends SIGTERM, and does not wait. */
    public void terminate() {
        process.destroy();
    }

    /** Sends SIGKILL, and waits. */
    public void kill() {
        process.destroyForcibly();
        outcome();
    }

    @Override
    public void close() {
        terminate();
        try {
            outcome();
        } finally {
            process.destroyForcibly();
        }
    }

    private static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
    }
}
