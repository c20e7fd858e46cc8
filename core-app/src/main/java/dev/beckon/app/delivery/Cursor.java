package dev.beckon.app.delivery;

import dev.beckon.app.config.AppKeys;
import dev.beckon.app.config.Settings;
import dev.beckon.app.model.Consumer;
import dev.beckon.domain.run.Window;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One subscription's place in the log and, for a consumer, its window and the saving of both. Thread-safe. */
final class Cursor {
    private final Consumers consumers;
    private final @Nullable Consumer claimed;
    private final Duration ackTimeout;
    private final int maxInflight;
    private Window window;
    private long furthest;
    private long savedFurthest;
    private boolean saving;

    Cursor(Consumers consumers, @Nullable Consumer claimed, long after, Settings settings) {
        this.consumers = consumers;
        this.claimed = claimed;
        this.ackTimeout = settings.get(AppKeys.ACK_TIMEOUT);
        this.maxInflight = claimed == null ? Integer.MAX_VALUE : settings.get(AppKeys.MAX_INFLIGHT);
        this.window = Window.at(after);
        this.furthest = claimed == null ? 0 : claimed.furthest();
        this.savedFurthest = furthest;
    }

    /** Where to look next. After an ack timeout that is the oldest event which was not acknowledged. */
    synchronized long position(Instant now) {
        if (window.isOverdue(now)) {
            window = Window.at(window.acked());
        }
        return window.sent();
    }

    synchronized boolean isOverdue(Instant now) {
        return window.isOverdue(now);
    }

    /** How many more events may be sent. */
    synchronized int room() {
        return maxInflight - window.unacked().size();
    }

    /** The last event that this consumer was ever sent. */
    synchronized long furthest() {
        return furthest;
    }

    /** Notes the events being sent, and that nothing else up to the position is for this reader. */
    synchronized void sending(List<Long> seqs, long upTo, Instant now) {
        window = window.sending(claimed == null ? List.of() : seqs, upTo, now.plus(ackTimeout));
        if (!seqs.isEmpty()) {
            furthest = Math.max(furthest, seqs.get(seqs.size() - 1));
        }
    }

    /** Notes that nothing up to the position is for this reader. */
    synchronized void skipTo(long upTo) {
        sending(List.of(), upTo, Instant.EPOCH);
    }

    /** Saves if events were sent since the last time. Saving after each page would cost a row update a message. */
    void saveIfSent() {
        boolean sent;
        synchronized (this) {
            sent = furthest > savedFurthest;
        }
        if (sent) {
            save();
        }
    }

    /** Takes an ack, and says whether the window was full before. */
    synchronized boolean acknowledge(long seq, Instant now) {
        boolean wasFull = room() == 0;
        window = window.acknowledged(seq, now.plus(ackTimeout));
        return wasFull;
    }

    /** Saves without waiting. Many calls share one unit; one that is lost only means that events come again. */
    void save() {
        synchronized (this) {
            if (claimed == null || saving || reached(claimed).equals(claimed)) {
                return;
            }
            saving = true;
        }
        Consumer consumer = claimed;
        var unused = consumers.save(consumer, () -> saved(consumer)).exceptionally(failure -> {
            saved(consumer);
            return false;
        });
    }

    private synchronized Consumer saved(Consumer consumer) {
        saving = false;
        savedFurthest = furthest;
        return reached(consumer);
    }

    private Consumer reached(Consumer consumer) {
        return consumer.advanced(window.acked(), furthest);
    }
}
