package dev.beckon.postgres.writer;

import com.fasterxml.uuid.Generators;
import com.fasterxml.uuid.NoArgGenerator;
import dev.beckon.app.Refusal;
import dev.beckon.app.config.Settings;
import dev.beckon.app.port.Needs;
import dev.beckon.postgres.head.Follower;
import dev.beckon.postgres.head.Head;
import dev.beckon.postgres.head.Heads;
import dev.beckon.postgres.head.Peers;
import dev.beckon.postgres.head.Tables;
import dev.beckon.postgres.sql.Database;
import dev.beckon.postgres.sql.DatabaseKeys;
import dev.beckon.postgres.sql.Pipeline;
import dev.beckon.postgres.sql.Sql;
import dev.beckon.postgres.sql.StoreFailure;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs one batch as one transaction on the writer's own connection, and finds out what became of it. */
final class Transactions implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Transactions.class);
    private static final String LOCK = Head.SELECT
            + ", pg_current_xact_id()::text as xid, xmin::text::int8 as last_writer from head where id = 1 for update";
    private static final long XMIN_BITS = 0xffff_ffffL;
    private static final long ASK_EVERY_MILLIS = 50;
    private static final long PLAN_LIFE_NANOS = TimeUnit.SECONDS.toNanos(2);

    private final Database database;
    private final Heads heads;
    private final Tables tables;
    private final Follower follower;
    private final Peers peers;
    private final Settings settings;
    private final NoArgGenerator ids = Generators.timeBasedEpochGenerator();
    private @Nullable Handle connection;
    private @Nullable HotRows kept;
    private long keptAfter;
    private long plannedAtNanos = System.nanoTime();

    Transactions(Database database, Heads heads, Tables tables, Follower follower, Peers peers, Settings settings) {
        this.database = database;
        this.heads = heads;
        this.tables = tables;
        this.follower = follower;
        this.peers = peers;
        this.settings = settings;
    }

    /**
     * Returns once the units are durable.
     *
     * @throws Refusal with {@code outcome_unknown} if they may or may not be; anything else means that they are not
     */
    void commit(List<Unit<?>> units) {
        try {
            if (connection == null) {
                connection = database.connectWriter();
            }
            commit(connection, units);
        } catch (RuntimeException | Error failed) {
            close();
            if (failed instanceof StoreFailure store && store.isLockTimeout()) {
                evictFrozenWriters();
            }
            throw failed;
        }
    }

    @Override
    public void close() {
        kept = null;
        if (connection != null) {
            Database.discard(connection);
            connection = null;
        }
    }

    private void commit(Handle handle, List<Unit<?>> units) {
        Sql sql = Sql.on(handle);
        List<Needs> needs = units.stream().map(unit -> unit.needs).toList();
        HotRows rows = kept == null || peers.arePresent() ? new HotRows(sql, tables.runs()) : kept;
        List<Lock> lock = new ArrayList<>(1);
        // Each statement takes its own snapshot, so those after the lock see all that its last holder wrote.
        Pipeline reads = new Pipeline()
                .add(begin(), List.of())
                .query(LOCK, row -> lock.add(new Lock(Head.read(row), row.text("xid"), row.number("last_writer"))));
        rows.fetch(reads, needs);
        reads.run(handle);
        if (rows.equals(kept) && lock.get(0).lastWriter != keptAfter) {
            // Every commit writes the head row, so somebody else has written, and what was kept may be out of date.
            rows = new HotRows(sql, tables.runs());
        }
        kept = null;

        Batch batch = new Batch(heads.locked(sql, lock.get(0).head), rows, rows.undo, heads, ids::generate);
        units.forEach(unit -> unit.run(batch));
        // A unit that fails takes back all plain SQL of its transaction, so none may follow one that can have used it.
        if (!units.get(0).alone) {
            follower.committing(List.copyOf(batch.appended))
                    .forEach(rider -> Unit.unanswered(rider).run(batch));
        }

        Pipeline writes = new Pipeline();
        Head after = batch.write(writes, peers.arePresent());
        if (after == null) {
            writes.add("rollback", List.of()).run(handle);
        } else {
            try {
                writes.add("commit", List.of()).run(handle);
            } catch (StoreFailure failure) {
                close();
                requireCommitted(lock.get(0).xid, batch, failure);
            }
        }
        // Before the readers are woken, so that they find what was prepared for them.
        batch.afterCommit.forEach(Transactions::runQuietly);
        if (after != null) {
            tables.tail().append(after.directoryVersion(), batch.appended, false);
            heads.advance(after);
            peers.committed();
        }
        // A change of the directory may have renamed an author.
        if (connection != null && !units.get(0).alone && rows.committed()) {
            kept = rows;
            keptAfter = after == null ? lock.get(0).lastWriter : Long.parseLong(lock.get(0).xid) & XMIN_BITS;
        }
        follower.advanced(batch.signals);
    }

    /** A plan that was made for a small table would make each batch slower as that table grows. */
    private String begin() {
        if (System.nanoTime() - plannedAtNanos < PLAN_LIFE_NANOS) {
            return "begin";
        }
        plannedAtNanos = System.nanoTime();
        return "discard plans; begin";
    }

    /** Asks the database what became of a commit whose answer was an error, or never came. */
    private void requireCommitted(String xid, Batch batch, StoreFailure failure) {
        long deadline =
                System.nanoTime() + settings.get(DatabaseKeys.CONNECT_TIMEOUT).toNanos();
        do {
            String status = "";
            try (Handle asking = database.connect()) {
                Sql sql = Sql.on(asking);
                status = sql.first(
                                "select coalesce(pg_xact_status(?::xid8), '') as status",
                                row -> row.text("status"),
                                xid)
                        .orElseThrow();
                // After a crash the same id can belong to another transaction, so the word alone is no proof.
                if (status.equals("committed") && batch.isStored(sql)) {
                    return;
                }
            } catch (StoreFailure | JdbiException unreachable) {
                LOG.debug("The result of a commit could not be asked: {}", unreachable.toString());
            }
            if (status.equals("aborted")) {
                throw failure;
            }
            if (status.equals("committed")) {
                break;
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(ASK_EVERY_MILLIS));
        } while (deadline - System.nanoTime() > 0);
        LOG.warn("The result of a commit is unknown: {}", failure.getMessage());
        throw Refusal.of(
                Refusal.Code.UNAVAILABLE,
                "outcome_unknown",
                "It may or may not have been stored. Repeat it with the same key.");
    }

    /** The server's idle timeout misses a node that froze in the middle of sending its statements. */
    private void evictFrozenWriters() {
        database.reads()
                .list(
                        """
                select pg_terminate_backend(pid) from pg_stat_activity
                where application_name = ? and datname = current_database() and usename = current_user
                  and wait_event_type = 'Client' and xact_start < clock_timestamp() - ? * interval '1 millisecond'""",
                        row -> true,
                        Database.WRITER,
                        settings.get(DatabaseKeys.FROZEN_AFTER).toMillis());
    }

    /** The batch is durable, so nothing may make it look as if it had failed. */
    private static void runQuietly(Runnable action) {
        try {
            action.run();
        } catch (RuntimeException fault) {
            LOG.error("An action after a commit failed", fault);
        }
    }

    private record Lock(Head head, String xid, long lastWriter) {}
}
