package dev.beckon.postgres.writer;

import dev.beckon.app.port.DirectoryTx;
import dev.beckon.app.port.Needs;
import dev.beckon.app.port.Tx;
import dev.beckon.postgres.sql.StoreFailure;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;

/** One unit of work, and the answer that waits for its commit. */
final class Unit<T> {
    final Needs needs;
    /** Whether it may use plain SQL, and so needs a transaction of its own. */
    final boolean alone;

    final CompletableFuture<T> answer = new CompletableFuture<>();
    private final Function<? super DirectoryTx, T> work;
    private Runnable outcome = () -> {};

    Unit(Needs needs, boolean alone, Function<? super DirectoryTx, T> work) {
        this.needs = needs;
        this.alone = alone;
        this.work = work;
    }

    /** One that nobody waits for. */
    static Unit<Boolean> unanswered(Consumer<Tx> work) {
        return new Unit<>(Needs.NONE, false, tx -> {
            work.accept(tx);
            return true;
        });
    }

    /** Runs it, and holds back what came of that. Only a failure of the store gets out, since it ends the batch. */
    void run(Batch batch) {
        try {
            T result = work.apply(batch);
            batch.keep();
            outcome = () -> answer.complete(result);
        } catch (StoreFailure lost) {
            throw lost;
        } catch (RuntimeException | StackOverflowError | AssertionError failure) {
            batch.takeBack();
            outcome = () -> answer.completeExceptionally(failure);
        }
    }

    /** Gives the answer, now that its batch is durable. */
    void release() {
        outcome.run();
    }
}
