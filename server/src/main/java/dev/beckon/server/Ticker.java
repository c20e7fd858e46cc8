package dev.beckon.server;

import dev.beckon.app.delivery.Hub;
import dev.beckon.app.port.UnitOfWork;
import dev.beckon.app.port.View;
import dev.beckon.app.runs.Deadlines;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Lets time take effect: deadlines of runs, offers that are due, ack timeouts. */
final class Ticker implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Ticker.class);
    private static final int MISSED_TICKS = 5;

    private final UnitOfWork work;
    private final Deadlines deadlines;
    private final Hub hub;
    private final Duration interval;
    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor(task -> {
        Thread ticker = new Thread(task, "ticker");
        ticker.setDaemon(true);
        return ticker;
    });
    private Instant awakeSince;
    private long lastTickNanos = System.nanoTime();
    private boolean failing;

    Ticker(UnitOfWork work, Deadlines deadlines, Hub hub, Duration interval) {
        this.work = work;
        this.deadlines = deadlines;
        this.hub = hub;
        this.interval = interval;
        this.awakeSince = work.latest().now();
        var unused = thread.scheduleWithFixedDelay(this::tickQuietly, 0, interval.toMillis(), TimeUnit.MILLISECONDS);
    }

    /** Returns once all that was due is durable. */
    synchronized void tick() {
        View view = work.current();
        // While the database was away or this process stood still, no agent could renew its lease here.
        if (failing || System.nanoTime() - lastTickNanos > MISSED_TICKS * interval.toNanos()) {
            awakeSince = view.now();
        }
        deadlines.enforce(view, awakeSince);
        hub.tick(view);
        lastTickNanos = System.nanoTime();
        failing = false;
    }

    @Override
    public void close() {
        thread.shutdown();
    }

    private synchronized void tickQuietly() {
        try {
            tick();
        } catch (RuntimeException failure) {
            if (!failing && !thread.isShutdown()) {
                LOG.warn("Deadlines wait for the database: {}", failure.toString());
            }
            failing = true;
        }
    }
}
