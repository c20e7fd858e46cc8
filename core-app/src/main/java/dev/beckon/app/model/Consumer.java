package dev.beckon.app.model;

import java.util.UUID;

/**
 * An agent's named, durable place in the event log.
 *
 * @param cursor all up to here is acknowledged
 * @param furthest the last event that it was ever sent
 * @param epoch rises with each poll, socket and reset; only the newest one is served
 */
public record Consumer(UUID agentId, String name, long cursor, long furthest, long epoch) {

    /** Taken over by a new poll or socket. */
    public Consumer claimed() {
        return new Consumer(agentId, name, cursor, furthest, epoch + 1);
    }

    /** Moved forward; neither mark ever goes back. */
    public Consumer advanced(long acked, long sent) {
        return new Consumer(agentId, name, Math.max(cursor, acked), Math.max(furthest, sent), epoch);
    }
}
