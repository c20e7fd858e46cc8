package dev.beckon.app.delivery;

import dev.beckon.app.config.AppKeys;
import dev.beckon.app.config.Settings;
import dev.beckon.app.model.Event;
import dev.beckon.app.port.EventLog;
import dev.beckon.app.port.Tx;
import dev.beckon.app.port.View;
import dev.beckon.app.runs.Ticket;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;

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

    /** Keeps the ticket of an event, once its transaction is durable. */
    void add(Tx tx, Event event, Ticket ticket) {
        Instant goodUntil =
                Collections.min(List.of(tx.now().plus(maxAge), ticket.claims().expiresAt()));
        Checked checked = new Checked(event, ticket, tx.directory().version(), tx.headSeq(), goodUntil);
        tx.afterCommit(() -> put(checked));
    }

    /**
     * Removes those up to a position, and gives by {@code seq} the ones whose check still stands in that view: it is
     * recent, the rights are the same, and nothing has happened in the run's thread since, such as a cancel.
     */
    Map<Long, Ticket> take(View view, UUID agentId, long upTo) {
        List<Checked> due = remove(upTo);
        due.removeIf(it ->
                it.directoryVersion != view.directory().version() || !view.now().isBefore(it.goodUntil));
        if (due.isEmpty()) {
            return Map.of();
        }
        long seq = due.get(0).headSeq;
        while (seq < view.headSeq()) {
            EventLog.Slice later = view.events().after(seq, agentId, Integer.MAX_VALUE);
            due.removeIf(it -> later.events().stream().anyMatch(it::isOutdatedBy));
            seq = later.upTo();
        }
        return due.stream().collect(Collectors.toMap(it -> it.event.seq(), Checked::ticket));
    }

    synchronized int size() {
        return bySeq.size();
    }

    private synchronized void put(Checked checked) {
        bySeq.put(checked.event.seq(), checked);
    }

    private synchronized List<Checked> remove(long upTo) {
        Map<Long, Checked> due = bySeq.headMap(upTo, true);
        List<Checked> removed = new ArrayList<>(due.values());
        due.clear();
        return removed;
    }

    private record Checked(Event event, Ticket ticket, long directoryVersion, long headSeq, Instant goodUntil) {
        boolean isOutdatedBy(Event other) {
            return other.seq() > headSeq
                    && Objects.equals(other.scope().threadId(), event.scope().threadId());
        }
    }
}
