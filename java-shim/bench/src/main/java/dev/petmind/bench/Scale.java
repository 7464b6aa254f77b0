package dev.petmind.bench;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.Map;

/** PetMind by itself: what a tick and a reload cost at each size, and under overload. */
final class Scale {
    private static final int WARM_UP_TICKS = 100;
    /** The fewest ticks that are timed. Smaller sizes get more, up to this many turns. */
    private static final int TICKS = 200;
    private static final int TURNS = 500_000;
    private static final int COUNTED_TICKS = 20;
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private Scale() {}

    static void heading() {
        Bench.say("%-9s %6s %7s %9s %8s %6s %7s %10s %9s %10s %10s", "workload", "pets", "us/pet", "median ms",
                "p99 ms", "down", "up", "Java bytes", "reload ms", "back ticks", "longest ms");
    }

    static void lifted(Workload workload, int pets, boolean shortcuts) throws IOException {
        try (PetMind petMind = new PetMind(pets, shortcuts)) {
            petMind.lift();
            petMind.place(workload);
            petMind.run(WARM_UP_TICKS);
            Timings timings = petMind.run(Math.max(TICKS, TURNS / pets));

            // Reading the counters crosses too. Two readings in a row show how often.
            Map<String, Long> first = petMind.counts("crossings");
            Map<String, Long> before = petMind.counts("crossings");
            double bytes = allocated(petMind);
            Map<String, Long> after = petMind.counts("crossings");
            double down = after.get("down") - 2 * before.get("down") + first.get("down");
            double up = after.get("up") - 2 * before.get("up") + first.get("up");

            PetMind.Reload reload = petMind.reload();
            Bench.say("%-9s %6d %7.3f %9.3f %8.3f %6.2f %7.1f %10.0f %9.1f %10d %10.1f", workload, pets,
                    timings.meanMicros() / pets, timings.millisAt(50), timings.millisAt(99), down / COUNTED_TICKS,
                    up / COUNTED_TICKS, bytes / COUNTED_TICKS, reload.millis(), reload.ticks(),
                    reload.longestTickMillis());
        }
    }

    /** A callback that fails only under overload is a result, so here a warning is shown and ends nothing. */
    static void overloaded(Workload workload, int pets, boolean shortcuts) throws IOException {
        try (PetMind petMind = new PetMind(pets, shortcuts)) {
            petMind.place(workload);
            Timings start = Timings.of(petMind.world, petMind::tick, TICKS);
            long waitAtStart = petMind.longestWait();
            Timings timings = Timings.of(petMind.world, petMind::tick, TICKS);
            Bench.say("%s, %d pets: tick median %.2f ms, p99 %.2f ms, longest %.2f ms; longest wait %d ticks",
                    workload, pets, timings.millisAt(50), timings.millisAt(99),
                    timings.millisAt(100), petMind.longestWait());
            Bench.say("  in the first %d ticks, as modules load: longest tick %.2f ms; longest wait %d ticks",
                    TICKS, start.millisAt(100), waitAtStart);
            petMind.world.warnings.forEach(warning -> Bench.say("  WARNING: %s", warning));
        }
    }

    /** Keeps one workload going, with a line for each million turns. */
    static void only(Workload workload, int pets, int seconds, boolean shortcuts) throws IOException {
        try (PetMind petMind = new PetMind(pets, shortcuts)) {
            petMind.lift();
            petMind.place(workload);
            petMind.run(WARM_UP_TICKS);
            Bench.say("process %d is warm", ProcessHandle.current().pid());
            long end = System.nanoTime() + seconds * 1_000_000_000L;
            while (System.nanoTime() - end < 0) {
                Timings timings = petMind.run(Math.max(100, 1_000_000 / pets));
                Bench.say("%.3f us per pet and tick; median %.3f ms, p99 %.3f ms",
                        timings.meanMicros() / pets, timings.millisAt(50), timings.millisAt(99));
            }
        }
    }

    /** The bytes of Java heap that some ticks allocate, leaving out the world's own moves. */
    private static long allocated(PetMind petMind) {
        long bytes = 0;
        for (int i = 0; i < COUNTED_TICKS; i++) {
            long before = THREADS.getCurrentThreadAllocatedBytes();
            petMind.tick();
            bytes += THREADS.getCurrentThreadAllocatedBytes() - before;
            petMind.world.advance();
        }
        return bytes;
    }
}
