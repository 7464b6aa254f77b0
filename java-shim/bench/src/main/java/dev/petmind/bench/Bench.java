package dev.petmind.bench;

import dev.petmind.bridge.LoadFailure;
import dev.petmind.bridge.NativeLibrary;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** The benchmark's entry point. {@code cargo xtask bench} checks the arguments. */
public final class Bench {
    private static final List<Integer> SIZES = List.of(100, 1000, 10_000);

    private Bench() {}

    public static void main(String[] args) throws IOException, InterruptedException, LoadFailure {
        NativeLibrary.load(Path.of(System.getProperty("java.io.tmpdir")), note -> {});
        switch (args[0]) {
            case "quick" -> say("speedup %.2f", race());
            case "full" -> full();
            case "only" -> Scale.only(Workload.named(args[1]), Integer.parseInt(args[2]), Integer.parseInt(args[3]),
                    Boolean.parseBoolean(args[4]));
            case "memory" -> Footprint.perPet(Workload.named(args[1]), Integer.parseInt(args[2]));
            case "soak" -> Footprint.overTime(Workload.named(args[1]));
            default -> throw new IllegalArgumentException(args[0] + " is no mode; run `cargo xtask bench`");
        }
    }

    static void say(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }

    /** Gives the lower of the workloads' speedups. */
    private static double race() throws IOException {
        say("Java %s on %s %s, %d processors", Runtime.version(), System.getProperty("os.name"),
                System.getProperty("os.arch"), Runtime.getRuntime().availableProcessors());
        return Math.min(Race.run(Workload.FOLLOWING, true), Race.run(Workload.IDLING, true));
    }

    private static void full() throws IOException, InterruptedException {
        double speedup = race();

        say("%nWithout shortcuts, every callback in Lua");
        for (Workload workload : Workload.values()) {
            Race.run(workload, false);
        }

        say("%nWith the all-pets budget lifted; crossings and Java bytes are per tick");
        Scale.heading();
        for (Workload workload : Workload.values()) {
            for (int pets : SIZES) {
                Scale.lifted(workload, pets);
            }
        }

        say("%nUnder the real budget");
        for (Workload workload : Workload.values()) {
            Scale.overloaded(workload, SIZES.getLast(), true);
            Scale.overloaded(workload, SIZES.getLast(), false);
        }

        say("%nThe longest tick, with a callback that runs into a hard limit");
        Hostile.run();

        if (Footprint.isMeasurable()) {
            say("%nMemory");
            for (Workload workload : Workload.values()) {
                for (int pets : SIZES) {
                    Footprint.inNewJvm("memory", workload.toString(), Integer.toString(pets));
                }
            }
            Footprint.inNewJvm("soak", Workload.FOLLOWING.toString());
        } else {
            say("%nMemory is measured on Linux only.");
        }
        say("%nspeedup %.2f", speedup);
    }
}
