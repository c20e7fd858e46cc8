package dev.beckon.server;

import dev.beckon.app.delivery.Hub;
import dev.beckon.app.port.View;
import dev.beckon.app.runs.Deadlines;
import dev.beckon.postgres.PostgresStore;
import java.time.Duration;
import java.time.Instant;

/** Lets time take effect: deadlines of runs, offers that are due, ack timeouts. */
final class Ticker {
    private static final int MISSED_TICKS = 5;

    private final PostgresStore store;
    private final Deadlines deadlines;
    private final Hub hub;
    private final Duration interval;
    private Instant awakeSince;
    private long lastTickNanos = System.nanoTime();
    private boolean lastTickFailed;
    private long writeOutages;

    Ticker(PostgresStore store, Deadlines deadlines, Hub hub, Duration interval) {
        this.store = store;
        this.deadlines = deadlines;
        this.hub = hub;
        this.interval = interval;
        this.awakeSince = store.latest().now();
        hub.tick(store.latest());
    }

    /** Returns once all that was due is durable. */
    synchronized void tick() {
        long outages = store.writeOutages();
        boolean afterFailure = lastTickFailed || outages != writeOutages;
        writeOutages = outages;
        lastTickFailed = true;
        View view = store.current();
        // While the database was away or took no writes, or this process stood still, no agent could renew its lease
        // here.
        long nanos = System.nanoTime();
        if (afterFailure || nanos - lastTickNanos > MISSED_TICKS * interval.toNanos()) {
            awakeSince = view.now();
        }
        lastTickNanos = nanos;
        hub.tick(view);
        deadlines.enforce(view, awakeSince);
        lastTickFailed = false;
    }
}
