package dev.beckon.bench;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/**
 * One timed stretch of load.
 *
 * @param serverMicros the server JVM's processor time for each completed job
 */
record Round(double rate, double p50, double p99, double serverMicros) {

    static Round median(List<Round> rounds) {
        return rounds.stream()
                .sorted(Comparator.comparingDouble(Round::rate))
                .toList()
                .get(rounds.size() / 2);
    }

    @Override
    public String toString() {
        return String.format(
                Locale.ROOT, "%,8.0f/s  p50 %6.2f ms  p99 %6.2f ms  %4.0f us in the JVM", rate, p50, p99, serverMicros);
    }
}
