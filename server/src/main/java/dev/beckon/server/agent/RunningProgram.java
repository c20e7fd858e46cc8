package dev.beckon.server.agent;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.Reader;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.apache.commons.io.input.BoundedInputStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A program at work. Its three streams each have a thread, so none of them can block another or the runner. */
final class RunningProgram implements AutoCloseable {
    /** The most output that one run can have. */
    static final int MAX_OUTPUT_BYTES = 512 * 1024;

    private static final Logger LOG = LoggerFactory.getLogger(RunningProgram.class);
    private static final int MAX_LOG_LINE = 4096;
    private static final int GRACE_MILLIS = 2000;

    private final Process process;
    private final ByteArrayOutputStream output = new ByteArrayOutputStream();
    private final CompletableFuture<Void> drained;
    private final Set<ProcessHandle> family = new HashSet<>();

    RunningProgram(Process process, String input, Consumer<String> errorLines) {
        this.process = process;
        family.add(process.toHandle());
        var unused = pump(() -> {
            try (OutputStream stdin = process.getOutputStream()) {
                stdin.write(input.getBytes(UTF_8));
            }
        });
        drained = CompletableFuture.allOf(
                pump(() -> BoundedInputStream.builder()
                        .setInputStream(process.getInputStream())
                        .setMaxCount(MAX_OUTPUT_BYTES + 1L)
                        .get()
                        .transferTo(output)),
                pump(() -> forEachLine(process.getErrorStream(), errorLines)));
    }

    /** Whether it has exited within that time. If so, its output is complete. */
    boolean exitsWithin(Duration time) throws InterruptedException {
        if (!process.waitFor(time.toMillis(), TimeUnit.MILLISECONDS)) {
            return false;
        }
        // A child that it left behind may hold the pipes open for ever.
        awaitBriefly(drained);
        return true;
    }

    int exitStatus() {
        return process.exitValue();
    }

    boolean wroteTooMuch() {
        return output.size() > MAX_OUTPUT_BYTES;
    }

    /** What it has written so far, as text that a message can hold. */
    String output() {
        return output.toString(UTF_8)
                .replaceAll("^\uFEFF|\u001B\\[[0-9;]*m", "")
                .replace("\r\n", "\n")
                .replace('\0', '\uFFFD')
                .stripTrailing();
    }

    /** Notes its children, so that they are known even if their parent exits before them. */
    void noteChildren() {
        family.removeIf(member -> !member.isAlive());
        process.descendants().forEach(family::add);
    }

    /** Unless it has exited with success, asks it and all its children to stop, and kills those that do not. */
    @Override
    public void close() {
        if (process.isAlive() || process.exitValue() != 0) {
            noteChildren();
            family.forEach(ProcessHandle::destroy);
            awaitBriefly(CompletableFuture.allOf(
                    family.stream().map(ProcessHandle::onExit).toArray(CompletableFuture<?>[]::new)));
            noteChildren();
            family.forEach(ProcessHandle::destroyForcibly);
        }
    }

    private static void awaitBriefly(CompletableFuture<Void> end) {
        end.completeOnTimeout(null, GRACE_MILLIS, TimeUnit.MILLISECONDS).join();
    }

    // A reader's own readLine would keep a line without an end in memory.
    private static void forEachLine(InputStream stream, Consumer<String> lines) throws IOException {
        Reader reader = new InputStreamReader(stream, UTF_8);
        StringBuilder line = new StringBuilder();
        int next;
        do {
            next = reader.read();
            boolean ends = next < 0 || next == '\n' || next == '\r';
            if (!ends) {
                line.append((char) next);
            }
            if (line.length() >= (ends ? 1 : MAX_LOG_LINE)) {
                lines.accept(line.toString());
                line.setLength(0);
            }
        } while (next >= 0);
    }

    private static CompletableFuture<Void> pump(Transfer transfer) {
        return CompletableFuture.runAsync(
                () -> {
                    try {
                        transfer.run();
                    } catch (IOException closed) {
                        LOG.debug("The program closed a stream early: {}", closed.getMessage());
                    }
                },
                task -> {
                    Thread thread = new Thread(task, "program-stream");
                    thread.setDaemon(true);
                    thread.start();
                });
    }

    private interface Transfer {
        void run() throws IOException;
    }
}
