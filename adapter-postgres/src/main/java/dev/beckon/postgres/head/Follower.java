package dev.beckon.postgres.head;

import dev.beckon.app.model.Event;
import dev.beckon.app.port.EventLog;
import dev.beckon.app.port.Tx;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;

/** Tells this node's listener of all that any node has committed, in order. */
public final class Follower implements AutoCloseable {
    private static final int FAR_BEHIND = 20_000;

    private final Heads heads;
    private final EventLog.Listener listener;
    private final Semaphore news = new Semaphore(0);
    private final java.util.Queue<Event> ownSignals = new ConcurrentLinkedQueue<>();
    private final Loop loop;
    private long seq;
    private long version = -1;
    private long signalSeq;

    /** Starts at the newest head. */
    public Follower(Heads heads, EventLog.Listener listener, Duration retryAfter) {
        this.heads = heads;
        this.listener = listener;
        Head head = heads.latest().head();
        this.seq = head.seq();
        this.signalSeq = head.signalSeq();
        this.loop = new Loop("follower", retryAfter, this::follow);
        loop.start();
    }

    /** The units that the listener adds to a transaction of this node with these events. */
    public List<Consumer<Tx>> committing(List<Event> appended) {
        return listener.committing(appended);
    }

    /** The known head has moved, perhaps with signals of this node. */
    public void advanced(List<Event> signals) {
        ownSignals.addAll(signals);
        news.release();
    }

    @Override
    public void close() {
        loop.close();
    }

    private void follow() throws InterruptedException {
        news.acquire();
        news.drainPermits();
        Snapshot view = heads.latest();
        Head head = view.head();
        // After a long absence, readers catch up by themselves, so that new events need not wait behind all the old.
        boolean lost = head.seq() < seq || head.seq() - seq > FAR_BEHIND;
        if (head.directoryVersion() != version || lost) {
            seq = lost ? head.seq() : seq;
            listener.committed(view, List.of(), seq);
            version = head.directoryVersion();
        }
        while (seq < head.seq()) {
            EventLog.Slice slice = view.events().allAfter(seq);
            listener.committed(view, slice.events(), slice.upTo());
            seq = slice.upTo();
        }
        for (Event signal = ownSignals.poll(); signal != null; signal = ownSignals.poll()) {
            listener.signalled(heads.latest(), signal);
        }
        long after = signalSeq;
        signalSeq = head.signalSeq();
        if (after < signalSeq) {
            view.tables()
                    .events()
                    .signals(view.sql(), after, signalSeq)
                    .forEach(signal -> listener.signalled(view, signal));
        }
    }
}
