package dev.beckon.server.cli;

import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Work that is repeated on a thread of its own. A failure is logged once, and the work is tried again. */
public final class Chore implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Chore.class);

    private final ScheduledExecutorService thread;
    private boolean failing;

    /** Starts after the first interval. */
    public Chore(String name, Duration interval, Runnable work) {
        thread = Executors.newSingleThreadScheduledExecutor(task -> {
            Thread own = new Thread(task, name);
            own.setDaemon(true);
            return own;
        });
        var unused = thread.scheduleWithFixedDelay(
                () -> run(name, work), interval.toMillis(), interval.toMillis(), TimeUnit.MILLISECONDS);
    }

    @Override
    public void close() {
        thread.shutdown();
    }

    private void run(String name, Runnable work) {
        try {
            work.run();
            failing = false;
        } catch (RuntimeException | Error failure) {
            if (!failing && !thread.isShutdown()) {
                LOG.warn("The {} is trying again: {}", name, failure.toString());
            }
            failing = true;
        }
    }
}
