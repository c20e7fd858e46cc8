package dev.beckon.http.limits;

import java.util.concurrent.TimeUnit;

/** A request found its bucket empty. The message is fit to show. */
public final class RateLimited extends RuntimeException {
    private final long seconds;

    RateLimited(RateClass rateClass, long nanosToWait) {
        super("Too many requests of the class " + rateClass.lowerCase() + ".", null, false, false);
        seconds = TimeUnit.NANOSECONDS.toSeconds(nanosToWait - 1) + 1;
    }

    /** How long until the next request passes, rounded up. */
    public long seconds() {
        return seconds;
    }
}
