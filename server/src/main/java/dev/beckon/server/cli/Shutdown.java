package dev.beckon.server.cli;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * Turns SIGTERM and Ctrl-C into a request to stop, and holds the JVM until the command has closed what it opened.
 * Make it the first resource of a {@code try}, so that it is closed last.
 */
public final class Shutdown implements AutoCloseable {
    private static final int PATIENCE_SECONDS = 120;

    private final CountDownLatch requested = new CountDownLatch(1);
    private final CompletableFuture<Void> closed = new CompletableFuture<>();

    /** Watches for the signals from now on. */
    public Shutdown() {
        Runtime.getRuntime().addShutdownHook(new Thread(this::holdUntilClosed, "shutdown"));
    }

    /** Asks to stop, as a signal does. */
    public void request() {
        requested.countDown();
    }

    /** Waits for a signal, a {@link #request} or an interrupt of this thread, which it clears for the cleanup. */
    public void await() {
        try {
            requested.await();
        } catch (InterruptedException stop) {
            request();
        }
    }

    @Override
    public void close() {
        closed.complete(null);
    }

    private void holdUntilClosed() {
        request();
        closed.completeOnTimeout(null, PATIENCE_SECONDS, TimeUnit.SECONDS).join();
    }
}
