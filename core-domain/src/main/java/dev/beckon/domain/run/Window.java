package dev.beckon.domain.run;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a consumer has been sent and has not acknowledged.
 *
 * @param acked all up to here is acknowledged, or was not for this consumer
 * @param sent all up to here has been looked at
 * @param dueAt when the unacknowledged events come again; null while there are none
 */
public record Window(
        long acked, long sent, List<Long> unacked, @Nullable Instant dueAt) {

    /** Nothing is in flight, and delivery goes on after the cursor. */
    public static Window at(long cursor) {
        return new Window(cursor, cursor, List.of(), null);
    }

    /** Whether the consumer has been silent for too long. */
    public boolean isOverdue(Instant now) {
        return dueAt != null && !now.isBefore(dueAt);
    }

    /** After sending these events, and skipping all others up to a position. */
    public Window sending(List<Long> seqs, long upTo, Instant newDueAt) {
        if (unacked.isEmpty() && seqs.isEmpty()) {
            return at(Math.max(sent, upTo));
        }
        List<Long> all = new ArrayList<>(unacked);
        all.addAll(seqs);
        return new Window(acked, Math.max(sent, upTo), all, dueAt == null ? newDueAt : dueAt);
    }

    /** After a cumulative ack. One that makes progress gives the rest a new term; an old one changes nothing. */
    public Window acknowledged(long seq, Instant newDueAt) {
        if (seq <= acked) {
            return this;
        }
        List<Long> rest = unacked.stream().filter(each -> each > seq).toList();
        return rest.isEmpty() ? at(Math.max(sent, seq)) : new Window(seq, sent, rest, newDueAt);
    }
}
