package dev.beckon.server.support;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Counts the statements that a request costs, as the driver sends them. */
public final class Queries {
    private static final int TRIES = 6;

    private Queries() {}

    /** With a cold cache. The least of several tries has none of the node's own chores. */
    public static int of(TestServer server, Runnable request) {
        Logger driver = Logger.getLogger("org.postgresql.core.v3.QueryExecutorImpl");
        AtomicInteger executed = new AtomicInteger();
        driver.setFilter(line -> {
            executed.addAndGet(line.getMessage().contains("FE=> Execute") ? 1 : 0);
            return false;
        });
        driver.setLevel(Level.FINEST);
        try {
            int least = Integer.MAX_VALUE;
            for (int i = 0; i < TRIES; i++) {
                server.count("update head set directory_version = directory_version + 1 returning seq");
                executed.set(0);
                request.run();
                least = Math.min(least, executed.get());
            }
            return least;
        } finally {
            driver.setLevel(null);
            driver.setFilter(null);
        }
    }
}
