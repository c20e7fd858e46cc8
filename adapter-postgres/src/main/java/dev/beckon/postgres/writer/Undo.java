package dev.beckon.postgres.writer;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;

/** Takes back what a failed unit has buffered, so that its neighbours in the batch never see it. */
final class Undo {
    private final Deque<Runnable> steps = new ArrayDeque<>();

    <K, V> void put(Map<K, V> map, K key, V value) {
        V former = map.put(key, value);
        steps.push(former == null ? () -> map.remove(key) : () -> map.put(key, former));
    }

    <T> void add(List<T> list, T value) {
        list.add(value);
        steps.push(() -> list.remove(list.size() - 1));
    }

    void keep() {
        steps.clear();
    }

    void takeBack() {
        while (!steps.isEmpty()) {
            steps.pop().run();
        }
    }
}
