package dev.beckon.postgres.head;

import java.sql.SQLException;
import java.time.Duration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A thread that does one step again and again until it is closed. It logs a failure once, not at each try. */
final class Loop implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Loop.class);

    private final Thread thread;
    private volatile boolean open = true;

    Loop(String name, Duration pauseAfterFailure, Step step) {
        this.thread = new Thread(() -> run(pauseAfterFailure, step), name);
        thread.setDaemon(true);
    }

    void start() {
        thread.start();
    }

    @Override
    public void close() {
        open = false;
        thread.interrupt();
    }

    private void run(Duration pause, Step step) {
        boolean failing = false;
        try {
            while (open) {
                try {
                    step.run();
                    failing = false;
                } catch (SQLException | RuntimeException | Error failure) {
                    if (open && !failing) {
                        LOG.warn("The {} is trying again: {}", thread.getName(), failure.toString());
                    }
                    failing = true;
                    Thread.sleep(pause.toMillis());
                }
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    interface Step {
        void run() throws InterruptedException, SQLException;
    }
}
