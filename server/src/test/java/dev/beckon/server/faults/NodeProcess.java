package dev.beckon.server.faults;

import dev.beckon.server.support.BeckonProcess;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** One {@code serve}, behind an address that stays the same when it starts again. */
final class NodeProcess implements AutoCloseable {
    final Relay relay = new Relay();
    private final Path folder;
    private final Map<String, String> keys;
    private final List<String> errors = new ArrayList<>();
    private BeckonProcess process;

    /** Launches it, and does not wait. */
    NodeProcess(Path folder, Map<String, String> keys) throws IOException {
        this.folder = folder;
        this.keys = keys;
        process = new BeckonProcess(folder, keys, "serve");
    }

    void awaitServing() {
        relay.leadTo(process.address().getPort());
    }

    void killAndStartAgain() throws IOException {
        kill();
        process = new BeckonProcess(folder, keys, "serve");
        awaitServing();
    }

    void signal(String signal) throws IOException {
        Signals.send(signal, process.pid());
    }

    /** What its ended processes logged as errors. An outage is worth a warning; an error is a bug. */
    List<String> errors() {
        return errors;
    }

    @Override
    public void close() throws IOException {
        kill();
        relay.close();
    }

    private void kill() {
        relay.leadNowhere();
        process.kill();
        dev.beckon.server.support.Outcome end = process.outcome();
        if (end.status() != 128 + 9) {
            errors.add("a node ended by itself with status " + end.status());
        }
        end.err().lines().filter(line -> line.contains(" ERROR ")).forEach(errors::add);
    }
}
