package dev.beckon.api;

import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One request that has passed every check of the document.
 *
 * @param <C> who calls
 */
public interface Call<C> {
    /** The authenticated caller. A public operation has none. */
    C caller();

    /** Names this request in logs, events and audit entries. */
    UUID correlationId();

    /** A path or query parameter, its default if it was left out, or else null. */
    <T> @Nullable T parameter(String name, Class<T> type);

    /** The items of a comma-separated parameter; empty if it was left out. */
    <T> List<T> parameters(String name, Class<T> type);

    /** The version in {@code If-Match}; -1, which matches none, if it holds no version; null without the header. */
    @Nullable
    Long expectedVersion();

    /** The body, bound to its record. */
    <T> T body(Class<T> type);
}
