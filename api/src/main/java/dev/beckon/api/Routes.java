package dev.beckon.api;

/**
 * A group of operations. Each generated interface is one.
 *
 * @param <C> who calls
 */
public interface Routes<C> {
    /** Hands the router a handler for each operation of the group. */
    void addTo(Router<C> router);
}
