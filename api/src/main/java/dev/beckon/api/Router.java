package dev.beckon.api;

import org.jspecify.annotations.Nullable;

/**
 * Serves operations. It takes method, path, security and schemas from the document, by the operation's id.
 *
 * @param <C> who calls
 */
@FunctionalInterface
public interface Router<C> {
    /** Serves the operation with this {@code operationId}. */
    void add(String operationId, Handler<C> handler);

    /**
     * Carries out one operation.
     *
     * @param <C> who calls
     */
    @FunctionalInterface
    interface Handler<C> {
        /** The answer, or null for an operation without one. */
        @Nullable
        Object handle(Call<C> call);
    }
}
