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
    private static final int WALKING_PETS = 2000;

    private Bench() {}

    public static void main(String[] args) throws IOException, InterruptedException, LoadFailure {
        NativeLibrary.load(Path.of(System.getProperty("java.io.tmpdir")), note -> {});
        switch (args[0]) {
            case "quick" -> race().print();
            case "full" -> full();
            case "only" -> Scale.only(Workload.named(args[1]), Integer.parseInt(args[2]), Integer.parseInt(args[3]),
                    Boolean.parseBoolean(args[4]));
            case "walking" -> Walking.run(Integer.parseInt(args[1]), true, Integer.parseInt(args[2]));
            case "memory" -> Footprint.perPet(Workload.named(args[1]), Integer.parseInt(args[2]),
                    Boolean.parseBoolean(args[3]));
            case "soak" -> Footprint.overTime(Workload.named(args[1]), Boolean.parseBoolean(args[2]));
            default -> throw new IllegalArgumentException(args[0] + " is no mode; run `cargo xtask bench`");
        }
    }

    static void say(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }

    /** The figure for the bundled modules is the lower of their two workloads'. */
    private record Speedups(double bundled, double inLua, double authored) {
        void print() {
            say("speedup bundled %.2f%nspeedup in-lua %.2f%nspeedup authored %.2f", bundled, inLua, authored);
            say("speedup %.2f", bundled);
        }
    }

    private static Speedups race() throws IOException {
        say("Java %s on %s %s, %d processors", Runtime.version(), System.getProperty("os.name"),
                System.getProperty("os.arch"), Runtime.getRuntime().availableProcessors());
        Speedups speedups = new Speedups(raceBundled(true), raceBundled(false), Race.run(Workload.AUTHORED, true));
        TreeAgainstTick.run(true);
        return speedups;
    }

    private static double raceBundled(boolean shortcuts) throws IOException {
        return Math.min(Race.run(Workload.FOLLOWING, shortcuts), Race.run(Workload.IDLING, shortcuts));
    }

    private static void full() throws IOException, InterruptedException {
        Speedups speedups = race();
        alone(true);

        say("%n== Without shortcuts: every callback in Lua");
        Race.run(Workload.AUTHORED, false);
        TreeAgainstTick.run(false);
        alone(false);

        say("%n== Walkers and flyers in a village");
        Walking.run(WALKING_PETS, true, 0);
        Walking.run(WALKING_PETS, false, 0);

        say("%n== The longest tick, with a callback that runs into a hard limit");
        Hostile.run();
        say("");
        speedups.print();
    }

    /** The figures that need no baseline. */
    private static void alone(boolean shortcuts) throws IOException, InterruptedException {
        say("%nWith the all-pets budget lifted; crossings and Java bytes are per tick");
        Scale.heading();
        for (Workload workload : Workload.SCALED) {
            for (int pets : SIZES) {
                Scale.lifted(workload, pets, shortcuts);
            }
        }

        say("%nUnder the real budget");
        for (Workload workload : Workload.SCALED) {
            Scale.overloaded(workload, SIZES.getLast(), shortcuts);
        }

        if (!Footprint.isMeasurable()) {
            say("%nMemory is measured on Linux only.");
            return;
        }
        say("%nMemory");
        for (Workload workload : Workload.SCALED) {
            for (int pets : SIZES) {
                Footprint.inNewJvm("memory", workload, pets, shortcuts);
            }
        }
        Footprint.inNewJvm("soak", Workload.FOLLOWING, shortcuts);
    }
}
