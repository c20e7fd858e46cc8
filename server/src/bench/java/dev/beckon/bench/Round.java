package dev.beckon.bench;

import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;

/**
 * One timed stretch of load.
 *
 * @param serverMicros the server JVM's processor time for each completed job
 * @param loadMicros the same for the load generator
 */
record Round(double rate, double p50, double p99, double serverMicros, double loadMicros) {
    /** The median of each figure by itself. */
    static Round median(List<Round> rounds) {
        return new Round(
                median(rounds, Round::rate),
                median(rounds, Round::p50),
                median(rounds, Round::p99),
                median(rounds, Round::serverMicros),
                median(rounds, Round::loadMicros));
    }

    private static double median(List<Round> rounds, ToDoubleFunction<Round> figure) {
        return rounds.stream().mapToDouble(figure).sorted().toArray()[rounds.size() / 2];
    }

    @Override
    public String toString() {
        return String.format(
                Locale.ROOT,
                "%,8.0f/s  p50 %6.2f ms  p99 %6.2f ms  %4.0f us in the server, %3.0f in the generator",
                rate,
                p50,
                p99,
                serverMicros,
                loadMicros);
    }
}
