package dev.beckon.http.pipeline;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.beckon.app.Refusal;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/**
 * What large bodies share: bytes of memory, and turns at being parsed and checked, when a hostile one takes many times
 * its size. One principal gets only a part, so its slow uploads hold up nobody else.
 */
final class BodyBudget {
    private static final int PARTS = 4;
    /** The most large bodies that one principal has in work, and the most that wait besides. Each holds a thread. */
    private static final int BODIES_PER_PRINCIPAL = 32;

    private static final int CHECKS_AT_ONCE = 2;

    private final int part;
    private final Semaphore all;
    private final LoadingCache<UUID, Semaphore> byPrincipal;
    private final Semaphore checks = new Semaphore(CHECKS_AT_ONCE, true);

    BodyBudget(int bytes, int largestBody) {
        part = Math.max(largestBody, bytes / PARTS);
        all = new Semaphore(Math.max(largestBody, bytes), true);
        byPrincipal = Caffeine.newBuilder().weakValues().build(id -> new Semaphore(part, true));
    }

    /** Waits for room until the deadline of {@link System#nanoTime()}, and gives the action that frees it. */
    Runnable reserve(UUID principalId, int bytes, long deadline) {
        Semaphore own = byPrincipal.get(principalId);
        if (own.getQueueLength() >= BODIES_PER_PRINCIPAL) {
            throw busy();
        }
        int ownShare = Math.max(bytes, part / BODIES_PER_PRINCIPAL);
        acquire(own, ownShare, deadline);
        try {
            acquire(all, bytes, deadline);
        } catch (Refusal busy) {
            own.release(ownShare);
            throw busy;
        }
        return () -> {
            all.release(bytes);
            own.release(ownShare);
        };
    }

    void inTurn(Runnable check, long deadline) {
        acquire(checks, 1, deadline);
        try {
            check.run();
        } finally {
            checks.release();
        }
    }

    private static void acquire(Semaphore semaphore, int permits, long deadline) {
        try {
            if (semaphore.tryAcquire(permits, deadline - System.nanoTime(), TimeUnit.NANOSECONDS)) {
                return;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        throw busy();
    }

    private static Refusal busy() {
        return Refusal.of(Refusal.Code.UNAVAILABLE, "Too many large requests are under way.");
    }
}
