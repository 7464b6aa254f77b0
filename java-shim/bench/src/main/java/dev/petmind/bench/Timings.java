package dev.petmind.bench;

import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.function.LongSupplier;

/** The lengths of some ticks, in nanoseconds, shortest first. */
record Timings(long[] sorted) {
    private static final LongSupplier CLOCK = Boolean.getBoolean("threadTime")
            ? ManagementFactory.getThreadMXBean()::getCurrentThreadCpuTime : System::nanoTime;

    /** Runs a world for some ticks, and times only {@code pets}. */
    static Timings of(World world, Runnable pets, int ticks) {
        long[] nanos = new long[ticks];
        for (int i = 0; i < ticks; i++) {
            long start = CLOCK.getAsLong();
            pets.run();
            nanos[i] = CLOCK.getAsLong() - start;
            world.advance();
        }
        Arrays.sort(nanos);
        return new Timings(nanos);
    }

    double meanMicros() {
        return Arrays.stream(sorted).average().orElseThrow() / 1e3;
    }

    /** The shortest length that this percentage of the ticks keep to. */
    double millisAt(int percent) {
        return sorted[Math.ceilDiv(sorted.length * percent, 100) - 1] / 1e6;
    }
}
