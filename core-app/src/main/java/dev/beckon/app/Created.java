package dev.beckon.app;

/**
 * The answer of a request that may be repeated safely.
 *
 * @param replay why this is the answer of an earlier request, if it is
 */
public record Created<T>(T value, Replay replay) {

    /** Whether and how a request was known as a repeat. */
    public enum Replay {
        /** It took effect just now. */
        NONE,
        /** By its {@code Idempotency-Key}: it gets the first answer with the first status. */
        SAME_KEY,
        /** By a natural key such as {@code client_msg_id}: it gets what exists, with 200. */
        EXISTING
    }
}
