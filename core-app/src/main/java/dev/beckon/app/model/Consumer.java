package dev.beckon.app.model;

import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * An agent's named, durable place in the event log.
 *
 * @param cursor all up to here is acknowledged
 * @param furthest the last event that it was ever sent
 * @param epoch rises with each poll, socket and reset; only the newest one is served
 * @param commandDeliveries the {@code seq} of each control command after the cursor, once for each time it came up
 */
public record Consumer(
        UUID agentId, String name, long cursor, long furthest, long epoch, List<Long> commandDeliveries) {

    /** Taken over by a new poll or socket. */
    public Consumer claimed() {
        return new Consumer(agentId, name, cursor, furthest, epoch + 1, commandDeliveries);
    }

    /** Moved forward; neither mark ever goes back. */
    public Consumer advanced(long acked, long sent) {
        return new Consumer(
                agentId,
                name,
                Math.max(cursor, acked),
                Math.max(furthest, sent),
                epoch,
                commandDeliveries.stream().filter(seq -> seq > acked).toList());
    }

    /** With one more turn of the control command at that {@code seq}. */
    public Consumer given(long seq) {
        return new Consumer(
                agentId,
                name,
                cursor,
                furthest,
                epoch,
                Stream.concat(commandDeliveries.stream(), Stream.of(seq)).toList());
    }
}
