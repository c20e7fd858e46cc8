package dev.beckon.app.port;

import dev.beckon.app.model.Event;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;

/** Reads committed events, up to the head of its view. */
public interface EventLog {
    /**
     * Some of the events after a position, in order. It may leave out those that cannot concern the reader, but
     * judging the rest is up to the caller.
     *
     * @param enough how many would do, if they have to be loaded
     */
    Slice after(long seq, UUID readerId, int enough);

    /** A signal that this node may not have heard yet. It is there for seconds, and only if nodes have company. */
    Optional<Event> signal(UUID id);

    /** The events at these positions, in order. */
    List<Event> at(List<Long> seqs);

    /**
     * A stretch of the log.
     *
     * @param upTo where it ends; beyond the position asked for, unless that was the head
     */
    record Slice(List<Event> events, long upTo) {}

    /** Hears of all that any node commits, in order, on one thread. It must be quick. */
    interface Listener {
        /** The log has reached a position, or the directory has changed. A move with no events has skipped them. */
        void committed(View view, List<Event> events, long upTo);

        /**
         * This node is about to commit these events; unlike the others, this call comes on the writer's thread.
         *
         * @return units that are to run last in the same transaction, and whose failure nobody hears of
         */
        List<Consumer<Tx>> committing(List<Event> appended);

        /** Something happened that is not kept. */
        void signalled(View view, Event signal);
    }
}
