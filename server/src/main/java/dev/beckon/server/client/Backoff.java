package dev.beckon.server.client;

import java.util.concurrent.CancellationException;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Repeats a request until Beckon answers it, with pauses that double and that differ between agents. */
final class Backoff {
    private static final Logger LOG = LoggerFactory.getLogger(Backoff.class);
    private static final long FIRST_MILLIS = 200;
    private static final long LONGEST_MILLIS = 15_000;

    private Backoff() {}

    /** Only for a request that is safe to repeat. A lasting refusal is thrown. */
    static <T> T untilAnswered(Supplier<T> request) {
        for (long millis = FIRST_MILLIS; ; millis = Math.min(2 * millis, LONGEST_MILLIS)) {
            try {
                return request.get();
            } catch (ApiException fault) {
                if (!fault.isTransient()) {
                    throw fault;
                }
                long pause = Math.max(
                        fault.retryAfter().toMillis(),
                        ThreadLocalRandom.current().nextLong(millis / 2, millis));
                LOG.warn("Trying again in {} ms: {}", pause, fault.getMessage());
                sleep(pause);
            }
        }
    }

    private static void sleep(long millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException stop) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }
}
