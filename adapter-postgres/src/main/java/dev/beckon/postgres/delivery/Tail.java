package dev.beckon.postgres.delivery;

import dev.beckon.app.model.Event;
import dev.beckon.app.port.EventLog;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The newest events, without a gap, so that readers who keep up cost no query. It belongs to one version of the
 * directory: a redaction makes a new one, and so ends every copy of the text on every node.
 */
public final class Tail {
    private static final int SLICE = 512;

    private final long maxBytes;
    private final List<Event> events = new ArrayList<>();
    private long bytes;
    private long version = -1;
    private long end;

    /** An empty one that holds about that much. */
    public Tail(long maxBytes) {
        this.maxBytes = maxBytes;
    }

    /**
     * Adds events that follow each other. Those that would leave a gap are dropped, unless they may replace all.
     *
     * @param of the version of the directory when they were written or read
     */
    public synchronized void append(long of, List<Event> more, boolean mayReplace) {
        if (of < version || more.isEmpty()) {
            return;
        }
        long before = more.get(0).seq() - 1;
        if (of > version || (before > end && mayReplace)) {
            clear();
            version = of;
            end = before;
        }
        for (Event event : more) {
            if (event.seq() == end + 1) {
                events.add(event);
                bytes += event.weight();
                end++;
            }
        }
        if (bytes > maxBytes) {
            trim();
        }
    }

    /** Forgets all. */
    public synchronized void clear() {
        events.clear();
        bytes = 0;
        version = -1;
        end = 0;
    }

    /** Some events after a position, or null if it does not have the next one for that version. */
    synchronized EventLog.@Nullable Slice after(long of, long seq, long upTo) {
        long start = end - events.size();
        if (of > version || seq < start || seq >= end) {
            return null;
        }
        long last = Math.min(Math.min(upTo, end), seq + SLICE);
        return new EventLog.Slice(new ArrayList<>(events.subList((int) (seq - start), (int) (last - start))), last);
    }

    /** Drops a quarter at once, so that the rest is seldom moved. */
    private void trim() {
        int dropped = 0;
        while (bytes > maxBytes - maxBytes / 4) {
            bytes -= events.get(dropped++).weight();
        }
        events.subList(0, dropped).clear();
    }
}
