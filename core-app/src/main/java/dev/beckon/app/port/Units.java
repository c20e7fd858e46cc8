package dev.beckon.app.port;

import dev.beckon.app.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Runs one unit for each of many items, so that a faulty item never blocks the rest. */
public final class Units {
    private static final System.Logger LOG = System.getLogger(Units.class.getName());
    // Small enough to leave room in the writer's queue for requests.
    private static final int AT_ONCE = 64;

    private Units() {}

    /**
     * The results in the order of the items. A unit that fails by a fault is logged, and gives an empty one.
     *
     * @throws Refusal what a unit threw, or the store
     */
    public static <I, T> List<Optional<T>> each(
            UnitOfWork work, List<I> items, Function<I, Needs> needs, BiFunction<Tx, I, Optional<T>> unit) {
        List<Optional<T>> results = new ArrayList<>(items.size());
        for (int from = 0; from < items.size(); from += AT_ONCE) {
            items.subList(from, Math.min(items.size(), from + AT_ONCE)).stream()
                    .map(item -> work.submit(needs.apply(item), tx -> unit.apply(tx, item)))
                    .toList()
                    .forEach(result -> results.add(outcome(result)));
        }
        return results;
    }

    private static <T> Optional<T> outcome(CompletableFuture<Optional<T>> result) {
        try {
            return UnitOfWork.await(result);
        } catch (Refusal refusal) {
            throw refusal;
        } catch (RuntimeException fault) {
            LOG.log(System.Logger.Level.ERROR, "A unit of work failed, and was skipped", fault);
            return Optional.empty();
        }
    }
}
