package dev.petmind.bench;

import dev.petmind.bench.luaj.Placement;
import dev.petmind.bridge.Engine;
import dev.petmind.bridge.Events;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A real engine, started as on a server, with SQLite in a folder of its own. */
final class PetMind implements AutoCloseable {
    /** Before pets are placed, the store gets this many ticks of 10 ms to load the players. */
    private static final int SETTLING_TICKS = 30;

    final World world;
    final int pets;

    private final boolean shortcuts;
    private final Scratch scratch = new Scratch();
    private final Events events = new Events();
    private final Engine engine;
    private int ticks;

    /** An engine with players, and room for this many pets. Without shortcuts, every callback runs in Lua. */
    PetMind(int pets, boolean shortcuts) throws IOException {
        this(new World(pets), pets, shortcuts, "");
    }

    /** The same in another world, with more lines in {@code config.yml}. */
    PetMind(World world, int pets, boolean shortcuts, String settings) throws IOException {
        this.pets = pets;
        this.shortcuts = shortcuts;
        this.world = world;
        engine = new Engine(world.host);
        write("PetMind/config.yml", "maxEquippedPets: 0\nmaxOwnedPets: 0\nmaxStoredWildPets: 20000\n" + settings);
        Authored.copyTo(content());
        for (String species : Workload.MODULES.keySet()) {
            writeSpecies(species, Workload.MODULES.get(species));
        }
        engine.start(scratch.folder().resolve("PetMind"));
        for (int player = 0; player < Workload.players(pets); player++) {
            events.joined(Workload.playerId(player), "Player" + player);
        }
        while (ticks < SETTLING_TICKS) {
            world.approach(SETTLING_TICKS - ticks - 1);
            tick();
            LockSupport.parkNanos(10_000_000);
        }
        command("bench", "seed", Long.toString(Workload.SEED));
        chooseWay();
    }

    /** The folder of the modules and libraries that the engine has loaded. */
    Path content() {
        return scratch.folder().resolve("FreeMinecraftModels");
    }

    /** The number of the last tick. */
    int ticks() {
        return ticks;
    }

    void place(Workload workload) {
        place(workload.placements(pets));
        if (workload == Workload.AUTHORED) {
            world.populate();
        }
        requireHealth();
    }

    void place(List<Placement> placements) {
        for (Placement placement : placements) {
            Object owner = placement.owner() == Placement.WILD ? "wild" : Workload.playerId(placement.owner());
            command("bench", "place", placement.species(), placement.id() + " " + owner + " " + placement.at().x() + " "
                    + placement.at().y() + " " + placement.at().z());
        }
    }

    void addSpecies(String name, String petFile) throws IOException {
        write("FreeMinecraftModels/species/" + name + ".pet.yml", petFile);
        command("reload");
        command("bench", "seed", Long.toString(Workload.SEED));
    }

    /** Lifts the budget that all pets share, until the next reload. */
    void lift() {
        command("bench", "lift");
    }

    void tick() {
        ticks++;
        engine.tick(events);
    }

    Timings run(int count) {
        Timings timings = Timings.of(world, this::tick, count);
        requireHealth();
        return timings;
    }

    /** How long {@code /fmm reload} took, and how many ticks it then took for every pet to have a body. */
    record Reload(double millis, int ticks, double longestTickMillis) {}

    /** Reloads, and lets the pets come back under the real budget. */
    Reload reload() {
        long start = System.nanoTime();
        command("reload");
        double millis = (System.nanoTime() - start) / 1e6;
        chooseWay();
        int waited = 0;
        double longest = 0;
        do {
            longest = Math.max(longest, Timings.of(world, this::tick, 1).millisAt(100));
        } while (++waited < pets && world.flock.count() < pets);
        requireHealth();
        return new Reload(millis, waited, longest);
    }

    /** Replaces the pets' modules by one that runs this Lua in every tick. */
    void reloadWithSensor(String lua) throws IOException {
        write("FreeMinecraftModels/pet_behaviors/probe.lua", "return ai.module { id = 'fmm:pet/probe', revision = 1, "
                + "sensors = { ai.sensor { id = 'probe', sense = function(c) " + lua + " end } } }");
        writeSpecies(Workload.SPECIES, List.of("probe"));
        command("reload");
    }

    /** The answer of {@code bench calls} or {@code bench crossings}. */
    Map<String, Long> counts(String what) {
        Map<String, Long> counts = new TreeMap<>();
        for (String line : command("bench", what)) {
            String[] words = line.split(" ");
            counts.put(words[0], Long.valueOf(words[1]));
        }
        return counts;
    }

    long luaKilobytes() {
        return profiled("Lua memory: (\\d+) KB");
    }

    long turnsCutShort() {
        return profiled("(\\d+) turns? cut short");
    }

    /** The longest wait since the last call. */
    long longestWait() {
        long wait = profiled("longest wait was (\\d+) tick");
        command("bench", "forget");
        return wait;
    }

    @Override
    public void close() throws IOException {
        try (scratch) {
            engine.close();
        }
    }

    /** A reload forgets this. */
    private void chooseWay() {
        if (!shortcuts) {
            command("bench", "interpret");
        }
    }

    private long profiled(String pattern) {
        String profile = String.join("\n", command("profile"));
        Matcher found = Pattern.compile(pattern).matcher(profile);
        if (!found.find()) {
            throw new IllegalStateException("/fmm profile does not say '" + pattern + "':\n" + profile);
        }
        return Long.parseLong(found.group(1));
    }

    private List<String> command(String... words) {
        world.answers.clear();
        engine.command(null, List.of(words));
        return List.copyOf(world.answers);
    }

    /** A run in which a callback failed or a pet went missing measures nothing. */
    private void requireHealth() {
        // The bundled species name mobs and items that this world lacks.
        world.warnings.removeIf(warning -> warning.startsWith("species/") && !warning.contains("bench_"));
        if (!world.warnings.isEmpty() || world.flock.count() != pets) {
            throw new IllegalStateException(
                    world.flock.count() + " of " + pets + " pets have a body; warnings: " + world.warnings);
        }
    }

    private void writeSpecies(String species, List<String> modules) throws IOException {
        write("FreeMinecraftModels/species/" + species + ".pet.yml",
                "body: ALLAY\nlocomotion: FLYING\nhealth: 10\nbehaviors: " + modules + "\n");
    }

    private void write(String path, String text) throws IOException {
        Path file = scratch.folder().resolve(path);
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }
}
