package dev.beckon.postgres.head;

import dev.beckon.postgres.sql.Database;
import dev.beckon.postgres.sql.Sql;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;

/**
 * How nodes wake each other: a {@code NOTIFY} after a commit, and a slow poll in case one is lost. Each node also
 * says that it is there, so that one which is alone pays nothing for this.
 */
public final class Peers implements AutoCloseable {
    private static final String TOPIC = "beckon";
    private static final String LISTEN = "listen " + TOPIC;
    private static final int MISSED_BEATS = 5;

    private final Database database;
    private final Heads heads;
    private final Follower follower;
    private final String nodeId;
    private final Duration interval;
    private final Semaphore commits = new Semaphore(1);
    private final Loop listener;
    private final Loop notifier;
    private volatile @Nullable Handle listening;
    private volatile long presentUntilNanos = System.nanoTime();
    private long heardAtNanos = System.nanoTime();

    /** Starts to listen, and greets the others. */
    public Peers(Database database, Heads heads, Follower follower, UUID nodeId, Duration interval) {
        this.database = database;
        this.heads = heads;
        this.follower = follower;
        this.nodeId = nodeId.toString();
        this.interval = interval;
        if (othersListen()) {
            expectPeers();
        }
        this.listening = listen();
        this.listener = new Loop("listener", interval, this::hear);
        this.notifier = new Loop("notifier", interval, this::tell);
        listener.start();
        notifier.start();
    }

    /** Whether another node may be running. */
    public boolean arePresent() {
        return presentUntilNanos - System.nanoTime() > 0 || listening == null;
    }

    /** This node has committed. Many calls share one notification. */
    public void committed() {
        if (arePresent()) {
            commits.release();
        }
    }

    @Override
    public void close() {
        listener.close();
        notifier.close();
        hangUp();
    }

    private void tell() throws InterruptedException {
        var unused = commits.tryAcquire(interval.toMillis(), TimeUnit.MILLISECONDS);
        commits.drainPermits();
        database.reads().list("select pg_notify(?, ?)", row -> true, TOPIC, nodeId);
    }

    private void hear() throws SQLException {
        boolean stranger = false;
        try {
            Handle handle = listening;
            if (handle == null) {
                handle = listen();
                listening = handle;
                heardAtNanos = System.nanoTime();
                stranger = true;
            }
            PGNotification[] heard = handle.getConnection()
                    .unwrap(PGConnection.class)
                    .getNotifications((int) Math.min(Integer.MAX_VALUE, interval.toMillis()));
            if (heard.length > 0) {
                heardAtNanos = System.nanoTime();
            } else if (System.nanoTime() - heardAtNanos > MISSED_BEATS * interval.toNanos()) {
                // Not even its own beats come. A connection that only reads never learns that its peer is gone.
                hangUp();
            }
            stranger |= Arrays.stream(heard)
                    .anyMatch(notification -> !notification.getParameter().equals(nodeId));
            if (heard.length > 0 && !stranger && arePresent()) {
                return;
            }
        } catch (SQLException | RuntimeException broken) {
            hangUp();
            throw broken;
        }
        if (stranger) {
            if (!arePresent()) {
                // Answer a newcomer at once, so that it knows of this node before its first commit.
                commits.release();
            }
            expectPeers();
        }
        heads.current();
        follower.advanced(List.of());
    }

    private void expectPeers() {
        presentUntilNanos = System.nanoTime() + MISSED_BEATS * interval.toNanos();
    }

    /** Without this, a newcomer would keep its signals to itself until it hears the next beat of another node. */
    private boolean othersListen() {
        return database.reads()
                .first(
                        "select from pg_stat_activity where datname = current_database() and query = ? limit 1",
                        row -> true,
                        LISTEN)
                .isPresent();
    }

    private Handle listen() {
        Handle handle = database.connect();
        Sql.on(handle).execute(LISTEN);
        return handle;
    }

    private void hangUp() {
        Handle handle = listening;
        listening = null;
        if (handle != null) {
            Database.discard(handle);
        }
    }
}
