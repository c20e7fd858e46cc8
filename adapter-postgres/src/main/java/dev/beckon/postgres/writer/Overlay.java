package dev.beckon.postgres.writer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The rows of one table under one key, as a batch has read them and as its units have written them. */
final class Overlay<K, R> {
    private final Undo undo;
    private final Map<K, Optional<R>> stored = new HashMap<>();
    private final Map<K, Optional<R>> written = new LinkedHashMap<>();

    Overlay(Undo undo) {
        this.undo = undo;
    }

    /** Says whether the key must be fetched. If so, it has no row unless {@link #fetched} follows. */
    boolean expect(K key) {
        return stored.putIfAbsent(key, Optional.empty()) == null;
    }

    /** What was written is now stored. It gives the number of keys that it knows. */
    int committed() {
        stored.putAll(written);
        written.clear();
        return stored.size();
    }

    void forget() {
        stored.clear();
        written.clear();
    }

    boolean fetched(K key, R row) {
        stored.put(key, Optional.of(row));
        return true;
    }

    Optional<R> get(K key, Supplier<Optional<R>> load) {
        if (written.containsKey(key)) {
            return Objects.requireNonNull(written.get(key));
        }
        return stored.computeIfAbsent(key, missing -> load.get());
    }

    /** Null stands for no row. */
    void put(K key, @Nullable R row) {
        undo.put(written, key, Optional.ofNullable(row));
    }

    /** The written rows that the database has already, or those that it has not. */
    List<R> written(boolean existing) {
        List<R> rows = new ArrayList<>();
        written.forEach((key, row) -> {
            if (stored.getOrDefault(key, Optional.empty()).isPresent() == existing) {
                row.ifPresent(rows::add);
            }
        });
        return rows;
    }
}
