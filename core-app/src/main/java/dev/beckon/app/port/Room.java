package dev.beckon.app.port;

import dev.beckon.app.Refusal;

/** Whether the storage has room for more talk. */
public interface Room {
    /** It must be quick, since the writer asks for every message. */
    boolean isLeft();

    /** Refuses a new message or command, so that the rest of the disk is left for ending runs and for administration. */
    default void require() {
        if (!isLeft()) {
            throw Refusal.of(Refusal.Code.UNAVAILABLE, "storage_full", "The disk is nearly full. Nothing was stored.");
        }
    }
}
