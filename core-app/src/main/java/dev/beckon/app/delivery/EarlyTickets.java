package dev.beckon.app.delivery;

import dev.beckon.app.config.AppKeys;
import dev.beckon.app.config.Settings;
import dev.beckon.app.port.Tx;
import dev.beckon.app.port.View;
import dev.beckon.app.runs.Ticket;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * One consumer's tickets that were recorded in the same commit as their events. Each is good only for the step which
 * that commit wakes. To drop one costs nothing but time: the delivery is checked and recorded anew. Thread-safe.
 */
final class EarlyTickets {
    private final NavigableMap<Long, Checked> bySeq = new TreeMap<>();
    private final Duration maxAge;

    EarlyTickets(Settings settings) {
        this.maxAge = settings.get(AppKeys.HANDOVER_MAX_AGE);
    }

    /** Keeps a ticket, once its transaction is durable. */
    void add(Tx tx, long seq, Ticket ticket) {
        Checked checked = new Checked(ticket, tx.directory().version(), tx.now().plus(maxAge));
        tx.afterCommit(() -> put(seq, checked));
    }

    /** Removes those up to a position, and gives by {@code seq} the ones whose check still stands in that view. */
    synchronized Map<Long, Ticket> take(View view, long upTo) {
        Map<Long, Checked> due = bySeq.headMap(upTo, true);
        Map<Long, Ticket> taken = new HashMap<>();
        due.forEach((seq, checked) -> {
            if (checked.directoryVersion == view.directory().version()
                    && view.now().isBefore(checked.goodUntil)) {
                taken.put(seq, checked.ticket);
            }
        });
        due.clear();
        return taken;
    }

    synchronized int size() {
        return bySeq.size();
    }

    private synchronized void put(long seq, Checked checked) {
        bySeq.put(seq, checked);
    }

    private record Checked(Ticket ticket, long directoryVersion, Instant goodUntil) {}
}
