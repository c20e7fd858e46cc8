package dev.beckon.app.port;

import dev.beckon.app.Refusal;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Function;

/**
 * The way to all stored state. Units run one after another, on all nodes together, and each is all or nothing.
 *
 * <p>A unit must be quick and must change nothing outside its {@link Tx}, since it may be run again. Every method
 * throws a {@link Refusal} with code {@code unavailable} when the store cannot be reached.
 */
public interface UnitOfWork {
    /** A view that holds all that was acknowledged before this call, on any node. */
    View current();

    /** The newest view that this node knows, at no cost. Another node may have moved on. */
    View latest();

    /** Runs a unit. The result, or what the unit threw, comes only once its writes are durable. */
    <T> CompletableFuture<T> submit(Needs needs, Function<Tx, T> unit);

    /** Like {@link #submit}, and waits. */
    default <T> T write(Needs needs, Function<Tx, T> unit) {
        return await(submit(needs, unit));
    }

    /** Runs a unit that may change the directory, and waits. It costs a commit of its own. */
    <T> T writeDirectory(Function<DirectoryTx, T> unit);

    /** Waits for a submitted unit, and throws what it threw. */
    static <T> T await(CompletableFuture<T> result) {
        try {
            return result.join();
        } catch (CompletionException failed) {
            throw failed.getCause() instanceof RuntimeException cause ? cause : failed;
        }
    }
}
