package dev.beckon.postgres;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.beckon.app.Refusal;
import dev.beckon.app.config.Settings;
import dev.beckon.app.port.DirectoryTx;
import dev.beckon.app.port.EventLog;
import dev.beckon.app.port.Needs;
import dev.beckon.app.port.Tx;
import dev.beckon.app.port.UnitOfWork;
import dev.beckon.app.port.View;
import dev.beckon.postgres.head.Follower;
import dev.beckon.postgres.head.Heads;
import dev.beckon.postgres.head.Peers;
import dev.beckon.postgres.head.Tables;
import dev.beckon.postgres.retention.Pruning;
import dev.beckon.postgres.sql.Database;
import dev.beckon.postgres.sql.DatabaseKeys;
import dev.beckon.postgres.sql.Documents;
import dev.beckon.postgres.writer.Writer;
import java.time.Duration;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/** One node's storage: its connections, its writer, its caches, and its ear for the other nodes. */
public final class PostgresStore implements UnitOfWork, AutoCloseable {
    private final Database database;
    private final Heads heads;
    private final Follower follower;
    private final Peers peers;
    private final Writer writer;
    private final Pruning pruning;

    /**
     * Starts on the database at {@code database.url}, which {@link Migrations} has prepared.
     * If it throws, nothing is left running.
     *
     * @param mapper writes the JSON that is stored
     * @param clockOffset added to the database's clock
     * @param batchSizes hears the size of each batch
     */
    public PostgresStore(
            Settings settings,
            ObjectMapper mapper,
            Supplier<Duration> clockOffset,
            EventLog.Listener listener,
            IntConsumer batchSizes) {
        UUID nodeId = UUID.randomUUID();
        Duration interval = settings.get(DatabaseKeys.POLL_INTERVAL);
        Tables tables = Tables.of(new Documents(mapper), nodeId, settings);
        this.database = new Database(settings);
        Follower started = null;
        try {
            this.heads = new Heads(database.reads(), tables, settings.get(DatabaseKeys.CACHE_SIZE), clockOffset);
            started = new Follower(heads, listener, interval);
            this.peers = new Peers(database, heads, started, nodeId, interval);
        } catch (RuntimeException failed) {
            if (started != null) {
                started.close();
            }
            database.close();
            throw failed;
        }
        this.follower = started;
        this.pruning = new Pruning(database.reads(), settings);
        this.writer = new Writer(database, heads, tables, follower, peers, settings, batchSizes);
    }

    @Override
    public View current() {
        return heads.current();
    }

    @Override
    public View latest() {
        return heads.latest();
    }

    @Override
    public <T> CompletableFuture<T> submit(Needs needs, Function<Tx, T> unit) {
        return writer.submit(needs, false, unit);
    }

    @Override
    public <T> T writeDirectory(Function<DirectoryTx, T> unit) {
        return UnitOfWork.await(writer.submit(Needs.NONE, true, unit));
    }

    /** Deletes what has outlived its retention. */
    public void prune() {
        pruning.run(heads.latest().now());
        heads.current();
    }

    /** The database's size on disk; empty while it cannot be reached. */
    public OptionalLong bytes() {
        try {
            return OptionalLong.of(database.reads()
                    .first("select pg_database_size(current_database()) as bytes", row -> row.number("bytes"))
                    .orElseThrow());
        } catch (Refusal unavailable) {
            return OptionalLong.empty();
        }
    }

    /** How many units wait for the writer. */
    public int waiting() {
        return writer.waiting();
    }

    /** Rises whenever the database takes no write from this node, though it may still answer reads. */
    public long writeOutages() {
        return writer.outages();
    }

    /** Commits what is waiting, and disconnects. */
    @Override
    public void close() {
        writer.close();
        peers.close();
        follower.close();
        database.close();
    }
}
