package dev.beckon.app.delivery;

import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.BooleanSupplier;

/**
 * Runs a subscription's step on one thread at a time, and again for as long as something has woken it meanwhile.
 * Between those it holds no thread, and one that never rests takes turns with the others.
 */
final class Pump {
    private static final int STEPS_A_TURN = 16;

    private final Executor threads;
    private final BooleanSupplier step;
    private final Runnable skipAhead;
    private boolean running;
    private boolean woken;
    private boolean parked;

    /**
     * A pump at rest.
     *
     * @param step says whether it has looked at the whole log
     * @param skipAhead runs at the first waking after such a step, before any other
     */
    Pump(Executor threads, BooleanSupplier step, Runnable skipAhead) {
        this.threads = threads;
        this.step = step;
        this.skipAhead = skipAhead;
    }

    /** Makes sure that a step begins after this call. */
    void wake() {
        synchronized (this) {
            if (parked) {
                parked = false;
                skipAhead.run();
            }
            woken = true;
            if (running) {
                return;
            }
            running = true;
        }
        threads.execute(this::run);
    }

    private void run() {
        boolean caughtUp = false;
        for (int steps = 1; again(caughtUp); steps++) {
            caughtUp = step.getAsBoolean();
            if (steps >= STEPS_A_TURN && queuesAgain()) {
                return;
            }
        }
    }

    /** Goes to the end of the line if there is more to do. */
    private synchronized boolean queuesAgain() {
        try {
            if (woken) {
                threads.execute(this::run);
            }
            return woken;
        } catch (RejectedExecutionException shutDown) {
            return false;
        }
    }

    private synchronized boolean again(boolean caughtUp) {
        running = woken;
        parked = !woken && caughtUp;
        woken = false;
        return running;
    }
}
