package dev.beckon.postgres.writer;

import dev.beckon.app.Refusal;
import dev.beckon.app.config.Settings;
import dev.beckon.app.port.DirectoryTx;
import dev.beckon.app.port.Needs;
import dev.beckon.postgres.head.Follower;
import dev.beckon.postgres.head.Heads;
import dev.beckon.postgres.head.Peers;
import dev.beckon.postgres.head.Tables;
import dev.beckon.postgres.sql.Database;
import dev.beckon.postgres.sql.DatabaseKeys;
import dev.beckon.postgres.sql.StoreFailure;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.IntConsumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A node's one writer. It takes what is waiting, never waits for more, and commits it as one transaction, so the
 * busier it is, the less each unit costs. No answer leaves before its commit, and a failing unit fails alone.
 */
public final class Writer implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Writer.class);
    private static final int FEW = 2;

    private final Transactions transactions;
    private final int queueSize;
    private final int batchSize;
    private final IntConsumer batchSizes;
    private final Thread thread = new Thread(this::run, "writer");
    private final ExecutorService answers = Executors.newSingleThreadExecutor(task -> {
        Thread answering = new Thread(task, "writer-answers");
        answering.setDaemon(true);
        return answering;
    });
    private final AtomicLong outages = new AtomicLong();

    // Guarded by this.
    private final Deque<Unit<?>> queue = new ArrayDeque<>();
    private boolean open = true;

    /**
     * Starts its thread.
     *
     * @param batchSizes hears the size of each batch
     */
    public Writer(
            Database database,
            Heads heads,
            Tables tables,
            Follower follower,
            Peers peers,
            Settings settings,
            IntConsumer batchSizes) {
        this.transactions = new Transactions(database, heads, tables, follower, peers, settings);
        this.queueSize = settings.get(DatabaseKeys.QUEUE_SIZE);
        this.batchSize = settings.get(DatabaseKeys.BATCH_SIZE);
        this.batchSizes = batchSizes;
        thread.setDaemon(true);
        thread.start();
    }

    /**
     * Queues a unit, or fails it at once if the queue is full.
     *
     * @param alone whether it may change the directory
     */
    public synchronized <T> CompletableFuture<T> submit(
            Needs needs, boolean alone, Function<? super DirectoryTx, T> work) {
        if (!open || queue.size() >= queueSize) {
            return CompletableFuture.failedFuture(Refusal.of(
                    Refusal.Code.UNAVAILABLE,
                    "The server is too busy, or is stopping. Nothing was stored; try again."));
        }
        Unit<T> unit = new Unit<>(needs, alone, work);
        queue.add(unit);
        notifyAll();
        return unit.answer;
    }

    /** How many units wait. */
    public synchronized int waiting() {
        return queue.size();
    }

    /** Rises whenever the database takes no write. */
    public long outages() {
        return outages.get();
    }

    /** Commits what is waiting, and accepts no more. */
    @Override
    public void close() {
        synchronized (this) {
            open = false;
            notifyAll();
        }
        try {
            thread.join();
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private void run() {
        try (transactions) {
            for (List<Unit<?>> batch = take(); !batch.isEmpty(); batch = take()) {
                batchSizes.accept(batch.size());
                commit(batch, true);
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        } finally {
            answers.shutdown();
        }
    }

    /** Empty only once it is closed. */
    private synchronized List<Unit<?>> take() throws InterruptedException {
        while (open && queue.isEmpty()) {
            wait();
        }
        List<Unit<?>> batch = new ArrayList<>();
        while (!queue.isEmpty()
                && batch.size() < batchSize
                && (batch.isEmpty() || !(queue.getFirst().alone || batch.get(0).alone))) {
            batch.add(queue.removeFirst());
        }
        return batch;
    }

    private void commit(List<Unit<?>> batch, boolean firstTry) {
        try {
            transactions.commit(batch);
            release(batch);
        } catch (Refusal unknownOrUnreachable) {
            outages.incrementAndGet();
            fail(batch, unknownOrUnreachable);
        } catch (RuntimeException | Error rolledBack) {
            recover(batch, firstTry, rolledBack);
        }
    }

    /** Each thread that is woken may take the waker's core, and the writer is the one thread that all wait for. */
    private void release(List<Unit<?>> batch) {
        if (batch.size() <= FEW) {
            batch.forEach(Unit::release);
        } else {
            answers.execute(() -> batch.forEach(Unit::release));
        }
    }

    private void recover(List<Unit<?>> batch, boolean firstTry, Throwable failure) {
        if (failure instanceof StoreFailure store && store.isPassing()) {
            if (firstTry) {
                // Often only the connection was old, as after a restart of the database.
                commit(batch, false);
                return;
            }
            LOG.warn("The database refused a write: {}", store.getMessage());
            outages.incrementAndGet();
            // Those behind it would each wait for the same timeouts again.
            List<Unit<?>> all = new ArrayList<>(batch);
            all.addAll(drain());
            fail(all, store.toCaller());
        } else if (batch.size() > 1) {
            batch.forEach(unit -> commit(List.of(unit), false));
        } else {
            fail(batch, failure);
        }
    }

    private synchronized List<Unit<?>> drain() {
        List<Unit<?>> waiting = List.copyOf(queue);
        queue.clear();
        return waiting;
    }

    private static void fail(List<Unit<?>> units, Throwable failure) {
        units.forEach(unit -> unit.answer.completeExceptionally(failure));
    }
}
