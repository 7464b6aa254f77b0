package dev.petmind.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Memory. Each figure comes from a new JVM, because an allocator keeps what an earlier engine has freed. */
final class Footprint {
    private static final Path STATUS = Path.of("/proc/self/status");
    /** A heap that is resident from the start, and the compiler that needs least, so that neither grows much. */
    private static final List<String> JVM = List.of("-Xms128m", "-Xmx128m", "-XX:+AlwaysPreTouch", "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1", "--enable-native-access=ALL-UNNAMED");
    private static final int TICKS = 100;
    private static final int SOAK_PETS = 30;
    private static final int SOAK_TICKS = 100_000;
    private static final int SOAK_RELOADS = 100;
    private static final int READINGS = 4;

    private Footprint() {}

    static boolean isMeasurable() {
        return Files.exists(STATUS);
    }

    /** Runs the benchmark again with these arguments. */
    static void inNewJvm(Object... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(JVM);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Bench.class.getName()));
        List.of(arguments).forEach(argument -> command.add(argument.toString()));
        if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
            throw new IllegalStateException("measuring memory failed: " + List.of(arguments));
        }
    }

    static void perPet(Workload workload, int pets, boolean shortcuts) throws IOException {
        try (PetMind petMind = new PetMind(pets, shortcuts)) {
            petMind.lift();
            long lua = petMind.luaKilobytes();
            long resident = residentKilobytes();
            petMind.place(workload);
            petMind.run(TICKS);
            Bench.say("%-9s %6d pets: %5.1f KB resident, %5.1f KB of Lua per pet", workload, pets,
                    (double) (residentKilobytes() - resident) / pets, (double) (petMind.luaKilobytes() - lua) / pets);
        }
    }

    static void overTime(Workload workload, boolean shortcuts) throws IOException {
        try (PetMind petMind = new PetMind(SOAK_PETS, shortcuts)) {
            petMind.place(workload);
            petMind.run(TICKS);
            read(petMind, workload + ", " + SOAK_PETS + " pets");
            for (int reading = 1; reading <= READINGS; reading++) {
                petMind.run(SOAK_TICKS / READINGS);
                read(petMind, "after " + reading * SOAK_TICKS / READINGS + " ticks");
            }
            for (int reload = 1; reload <= SOAK_RELOADS; reload++) {
                petMind.reload();
                petMind.run(TICKS / 10);
                if (reload % (SOAK_RELOADS / READINGS) == 0) {
                    read(petMind, "after " + reload + " reloads");
                }
            }
        }
    }

    private static void read(PetMind petMind, String when) throws IOException {
        Bench.say("%-20s %7d KB resident, %5d KB of Lua", when, residentKilobytes(), petMind.luaKilobytes());
    }

    private static long residentKilobytes() throws IOException {
        String line = Files.readAllLines(STATUS).stream().filter(it -> it.startsWith("VmRSS:")).findAny().orElseThrow();
        return Long.parseLong(line.replaceAll("\\D", ""));
    }
}
