package dev.beckon.bench;

import java.util.Arrays;
import java.util.concurrent.TimeUnit;

/** Collects the latencies of one round. */
final class Stopwatch {
    private final Lab.Server server;
    private final long cpuBefore;
    private final long ownCpuBefore = cpuMicros(ProcessHandle.current());
    private final long began = System.nanoTime();
    private final long ends;
    private long[] nanos = new long[1 << 16];
    private int count;

    Stopwatch(Lab.Server server, int seconds) {
        this.server = server;
        this.cpuBefore = cpuMicros(server.process().toHandle());
        this.ends = began + TimeUnit.SECONDS.toNanos(seconds);
    }

    boolean isRunning() {
        return ends - System.nanoTime() > 0;
    }

    /** A job that began at that time is complete. */
    void done(long since) {
        if (count == nanos.length) {
            nanos = Arrays.copyOf(nanos, 2 * count);
        }
        nanos[count++] = System.nanoTime() - since;
    }

    Round stop() {
        double seconds = (System.nanoTime() - began) / 1e9;
        Arrays.sort(nanos, 0, count);
        return new Round(
                count / seconds,
                nanos[count / 2] / 1e6,
                nanos[(int) (count * 0.99)] / 1e6,
                (double) (cpuMicros(server.process().toHandle()) - cpuBefore) / count,
                (double) (cpuMicros(ProcessHandle.current()) - ownCpuBefore) / count);
    }

    private static long cpuMicros(ProcessHandle process) {
        return process.info().totalCpuDuration().orElseThrow().toNanos() / 1000;
    }
}
