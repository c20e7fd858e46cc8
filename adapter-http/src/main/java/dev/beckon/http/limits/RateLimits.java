package dev.beckon.http.limits;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.beckon.app.Caller;
import dev.beckon.app.Refusal;
import dev.beckon.app.config.Key;
import dev.beckon.app.config.Settings;
import dev.beckon.domain.access.Principal;
import io.github.bucket4j.Bandwidth;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import io.github.bucket4j.EstimationProbe;
import io.github.bucket4j.TimeMeter;
import java.time.Clock;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** This node's token buckets. Their number is bounded for each class, so a flood in one evicts none of another. */
public final class RateLimits {
    /** Turns all rate limits on or off. */
    public static final Key<Boolean> ENABLED = Key.flag("ratelimit.enabled", true, "Whether rate limits apply.");

    /** Bounds the memory of the rate limits. */
    public static final Key<Integer> MAX_BUCKETS = Key.count(
            "ratelimit.max_buckets", 50_000, "Buckets that a node keeps for each class. The least used ones go first.");

    private final boolean enabled;
    private final List<LoadingCache<Object, Bucket>> buckets;

    /** Buckets fill as the clock moves on. */
    public RateLimits(Settings settings, Clock clock) {
        enabled = settings.get(ENABLED);
        TimeMeter time = new ClockTime(clock);
        buckets = Arrays.stream(RateClass.values())
                .map(rateClass -> bucketsOf(rateClass, settings, time))
                .toList();
    }

    /**
     * Counts one request.
     *
     * @throws RateLimited if it is one too many
     */
    public void take(RateClass declared, Caller caller) {
        if (enabled) {
            RateClass rateClass = declared.of(caller.kind() == Principal.Kind.AGENT);
            ConsumptionProbe probe = bucket(rateClass, caller.principalId()).tryConsumeAndReturnRemaining(1);
            if (!probe.isConsumed()) {
                throw new RateLimited(rateClass, probe.getNanosToWaitForRefill());
            }
        }
    }

    /**
     * Lets a password be tried unless its address or its account has failed too often. Only failures count. Guesses
     * that run side by side leave a debt, so they gain nothing over time.
     *
     * @throws RateLimited before the attempt
     */
    public @Nullable Object tryPassword(String address, String account, Supplier<@Nullable Object> attempt) {
        if (!enabled) {
            return attempt.get();
        }
        Bucket byAddress = unlessEmpty("address " + address);
        Bucket byAccount = unlessEmpty("account " + account);
        try {
            return attempt.get();
        } catch (Refusal refusal) {
            if (refusal.code() != Refusal.Code.UNAVAILABLE) {
                byAddress.consumeIgnoringRateLimits(1);
                byAccount.consumeIgnoringRateLimits(1);
            }
            throw refusal;
        }
    }

    private Bucket unlessEmpty(String key) {
        Bucket bucket = bucket(RateClass.SIGN_IN, key);
        EstimationProbe probe = bucket.estimateAbilityToConsume(1);
        if (!probe.canBeConsumed()) {
            throw new RateLimited(RateClass.SIGN_IN, probe.getNanosToWaitForRefill());
        }
        return bucket;
    }

    @SuppressWarnings("EnumOrdinal") // The list was made from values().
    private Bucket bucket(RateClass rateClass, Object key) {
        return buckets.get(rateClass.ordinal()).get(key);
    }

    private static LoadingCache<Object, Bucket> bucketsOf(RateClass rateClass, Settings settings, TimeMeter time) {
        Bandwidth limit = Bandwidth.builder()
                .capacity(settings.get(rateClass.burst()))
                .refillGreedy(settings.get(rateClass.perMinute()), Duration.ofMinutes(1))
                .build();
        return Caffeine.newBuilder()
                .maximumSize(settings.get(MAX_BUCKETS))
                .executor(Runnable::run)
                .build(key -> Bucket.builder()
                        .addLimit(limit)
                        .withCustomTimePrecision(time)
                        .build());
    }

    private record ClockTime(Clock clock) implements TimeMeter {
        @Override
        public long currentTimeNanos() {
            return TimeUnit.MILLISECONDS.toNanos(clock.millis());
        }

        @Override
        public boolean isWallClockBased() {
            return true;
        }
    }
}
