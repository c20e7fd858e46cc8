package dev.beckon.server.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.beckon.server.support.BeckonProcess;
import dev.beckon.server.support.Client;
import dev.beckon.server.support.TestServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** The example world, served by a process with a heap of 256 MB. Closing it asserts that it logged no failure. */
final class SmallHeap implements AutoCloseable {
    final TestServer world = TestServer.start();

    private final Path folder;
    private final BeckonProcess process;
    private final URI address;

    SmallHeap() {
        world.stop();
        Map<String, String> keys = new HashMap<>(world.database().keys());
        keys.put("auth.step_up_max_age", "1h");
        try {
            folder = Files.createTempDirectory("beckon");
            process = new BeckonProcess(folder, keys, "serve");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        address = process.address();
    }

    Client as(String handle) {
        return world.as(handle).at(address);
    }

    @Override
    public void close() throws IOException {
        try (world;
                process) {
            as("owner").get("/readyz").expect(200);
        }
        String log = process.outcome().err();
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder())
                    .forEach(file -> file.toFile().delete());
        }
        assertThat(log).doesNotContain("ERROR", "Exception", "OutOfMemoryError");
    }
}
