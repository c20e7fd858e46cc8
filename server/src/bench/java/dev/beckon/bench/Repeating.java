package dev.beckon.bench;

import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** A closed loop: several actors each do their task, and begin it again as soon as it is done. */
final class Repeating {
    private final Stopwatch watch;
    private int busy;

    private Repeating(Stopwatch watch) {
        this.watch = watch;
    }

    /** Each actor's task is made from the connections and its number. */
    static Round round(Lab.Server server, int actors, int seconds, BiFunction<Lines, Integer, Task> taskOf) {
        try (Lines lines = new Lines()) {
            List<Task> tasks = IntStream.range(0, actors)
                    .mapToObj(i -> taskOf.apply(lines, i))
                    .toList();
            Repeating loop = new Repeating(new Stopwatch(server, seconds));
            tasks.forEach(loop::begin);
            lines.runUntil(() -> loop.busy == 0);
            return loop.watch.stop();
        }
    }

    private void begin(Task task) {
        long since = System.nanoTime();
        busy++;
        task.start(() -> {
            watch.done(since);
            busy--;
            if (watch.isRunning()) {
                begin(task);
            }
        });
    }

    interface Task {
        void start(Runnable done);
    }
}
