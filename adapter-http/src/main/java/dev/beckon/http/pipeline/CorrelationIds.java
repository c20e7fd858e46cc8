package dev.beckon.http.pipeline;

import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;

/** Names for requests. The server makes them, so that no caller can plant text in a log. */
public final class CorrelationIds {
    /** The key of the log's context. */
    public static final String LOG_KEY = "correlation_id";

    static final String HEADER = "Correlation-Id";

    private CorrelationIds() {}

    /** A UUID of version 7. It is no secret, so quick randomness will do. */
    public static UUID next() {
        ThreadLocalRandom random = ThreadLocalRandom.current();
        return new UUID(
                (System.currentTimeMillis() << 16) | 0x7000 | random.nextInt(0x1000),
                Long.MIN_VALUE | (random.nextLong() >>> 2));
    }
}
