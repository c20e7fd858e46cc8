package dev.beckon.server.client;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Hands each of an agent's runs to the work on a thread of its own, so many at a time, until it is closed. */
public final class Runner implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Runner.class);
    private static final int PATIENCE_SECONDS = 10;

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final CompletableFuture<RuntimeException> failure = new CompletableFuture<>();

    /**
     * Starts to take runs.
     *
     * @param work must finish its run, also when its thread is interrupted
     */
    public Runner(Agent agent, int parallel, Consumer<StartedRun> work) {
        threads.execute(() -> takeRuns(agent, new Semaphore(parallel), work));
    }

    /** Completes with the cause if the runner gives up by itself, as when its token is revoked. */
    public CompletableFuture<RuntimeException> failure() {
        return failure;
    }

    /** Takes no more runs, interrupts those at work, and gives them a moment to report their end. */
    @Override
    public void close() {
        threads.shutdownNow();
        try {
            if (!threads.awaitTermination(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
                LOG.warn("A run could not report its end; it fails when its lease is over");
                threads.shutdownNow();
            }
        } catch (InterruptedException stop) {
            Thread.currentThread().interrupt();
        }
    }

    private void takeRuns(Agent agent, Semaphore free, Consumer<StartedRun> work) {
        try {
            while (true) {
                free.acquire();
                StartedRun run = agent.nextRun();
                threads.execute(() -> {
                    try {
                        work.accept(run);
                    } catch (ApiException refusal) {
                        LOG.warn("Run {} is given up: {}", run.run().id(), refusal.getMessage());
                    } catch (CancellationException closed) {
                        LOG.debug("Run {} is interrupted", run.run().id());
                    } finally {
                        free.release();
                    }
                });
            }
        } catch (InterruptedException | CancellationException closed) {
            LOG.debug("No more runs are taken");
        } catch (RuntimeException fault) {
            failure.complete(fault);
        }
    }
}
