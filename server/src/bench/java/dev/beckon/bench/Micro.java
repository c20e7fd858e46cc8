package dev.beckon.bench;

import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * What JMH measured for one operation: its median time, in the benchmark's unit, and the bytes that it allocates.
 */
record Micro(double time, double bytes) {
    private static final int WARM_UP_SECONDS = 4;

    /** Runs each benchmark method of the class in a JVM of its own, and gives the results by method name. */
    static Map<String, Micro> run(Lab lab, Class<?> benchmarks) throws RunnerException {
        var options = new OptionsBuilder()
                .include(Pattern.quote(benchmarks.getName() + "."))
                .forks(1)
                .warmupIterations(Math.min(lab.warmUp, WARM_UP_SECONDS))
                .warmupTime(TimeValue.seconds(1))
                .measurementIterations(lab.rounds)
                .measurementTime(TimeValue.seconds(1))
                .addProfiler(GCProfiler.class)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
        return new Runner(options.build())
                .run().stream()
                        .collect(Collectors.toMap(
                                result -> result.getPrimaryResult().getLabel(), Micro::of));
    }

    private static Micro of(RunResult result) {
        return new Micro(
                result.getPrimaryResult().getStatistics().getPercentile(50),
                result.getSecondaryResults().get("gc.alloc.rate.norm").getScore());
    }
}
