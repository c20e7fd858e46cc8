package dev.beckon.postgres.head;

import dev.beckon.app.port.UnitOfWork;
import dev.beckon.postgres.directory.Facts;
import dev.beckon.postgres.sql.Sql;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The newest head that this node knows, with the facts cached for its version of the directory. */
public final class Heads {
    private static final String QUERY = Head.SELECT + " from head where id = 1";

    private final Sql reads;
    private final Tables tables;
    private final int cacheSize;
    private final Supplier<Duration> clockOffset;
    private final Object querying = new Object();
    private @Nullable CompletableFuture<Boolean> nextQuery;
    private volatile Known known;

    /**
     * Reads the head for the first time.
     *
     * @param clockOffset added to the database's clock
     */
    public Heads(Sql reads, Tables tables, int cacheSize, Supplier<Duration> clockOffset) {
        this.reads = reads;
        this.tables = tables;
        this.cacheSize = cacheSize;
        this.clockOffset = clockOffset;
        Head head = reads.first(QUERY, Head::read).orElseThrow();
        this.known = new Known(head, new Facts(head.directoryVersion(), cacheSize), System.nanoTime());
    }

    /** Without a query. */
    public Snapshot latest() {
        Known newest = known;
        return new Snapshot(
                reads,
                tables,
                newest.head,
                newest.facts,
                now(newest.head.time().plusNanos(System.nanoTime() - newest.atNanos)));
    }

    /** After a query that began after this call. All who arrive while one is under way share the next. */
    public Snapshot current() {
        CompletableFuture<Boolean> query;
        boolean leads;
        synchronized (this) {
            leads = nextQuery == null;
            query = nextQuery == null ? new CompletableFuture<>() : nextQuery;
            nextQuery = query;
        }
        if (leads) {
            lead(query);
        }
        UnitOfWork.await(query);
        return latest();
    }

    /** Takes a head that is committed, unless a newer one is known. */
    public synchronized void advance(Head head) {
        if (!head.isBefore(known.head)) {
            Facts facts =
                    head.directoryVersion() == known.facts.version() ? known.facts : newFacts(head.directoryVersion());
            known = new Known(head, facts, System.nanoTime());
        }
    }

    /** The view of a writer that holds the lock on this head. */
    public synchronized Snapshot locked(Sql sql, Head head) {
        if (head.isBefore(known.head)) {
            // Under the lock no newer head can exist, so the database has gone back, as after a failover.
            tables.tail().clear();
            known = new Known(head, newFacts(head.directoryVersion()), System.nanoTime());
        }
        advance(head);
        return new Snapshot(sql, tables, head, known.facts, now(head.time()));
    }

    /** An empty cache. */
    public Facts newFacts(long version) {
        return new Facts(version, cacheSize);
    }

    private void lead(CompletableFuture<Boolean> query) {
        synchronized (querying) {
            synchronized (this) {
                nextQuery = null;
            }
            try {
                advance(reads.first(QUERY, Head::read).orElseThrow());
                query.complete(true);
            } catch (RuntimeException | Error failed) {
                query.completeExceptionally(failed);
            }
        }
    }

    private Instant now(Instant databaseTime) {
        return databaseTime.plus(clockOffset.get()).truncatedTo(ChronoUnit.MICROS);
    }

    private record Known(Head head, Facts facts, long atNanos) {}
}
