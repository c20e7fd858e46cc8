package dev.beckon.http.pipeline;

import com.fasterxml.uuid.Generators;
import com.fasterxml.uuid.NoArgGenerator;
import java.util.Random;
import java.util.UUID;

/** Names for requests. The server makes them, so that no caller can plant text in a log. */
public final class CorrelationIds {
    /** The key of the log's context. */
    public static final String LOG_KEY = "correlation_id";

    /** The header of every answer. */
    public static final String HEADER = "Correlation-Id";

    /** They are no secret, so quick randomness will do. */
    private static final NoArgGenerator IDS = Generators.timeBasedEpochRandomGenerator(new Random());

    private CorrelationIds() {}

    /** A UUID of version 7. */
    public static UUID next() {
        return IDS.generate();
    }
}
