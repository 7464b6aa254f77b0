package dev.petmind.bridge;

import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.petmind.bridge.host.BlockInfo;
import dev.petmind.bridge.host.BlockPos;
import dev.petmind.bridge.host.BodySpec;
import dev.petmind.bridge.host.BodyState;
import dev.petmind.bridge.host.Box;
import dev.petmind.bridge.host.Climate;
import dev.petmind.bridge.host.EntityInfo;
import dev.petmind.bridge.host.Environment;
import dev.petmind.bridge.host.LogLevel;
import dev.petmind.bridge.host.PlayerInfo;
import dev.petmind.bridge.host.PlayerMode;
import dev.petmind.bridge.host.Position;
import dev.petmind.bridge.host.Span;
import dev.petmind.bridge.host.Vec3;
import dev.petmind.bridge.host.WorldName;
import dev.petmind.bridge.host.WorldState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** A Java world for a real engine: endless flat grass, one player, and bodies that move by their velocity. */
final class Meadow implements AutoCloseable {
    static final UUID OWNER = new UUID(1, 1);
    static final int GROUND = 64;

    private static final List<String> NAMES =
            List.of("air", "grass_block", "allay", "fox", "glow_berries", "plains", "slowness", "heart");

    final Engine engine = new Engine(Hosts.of(this::answer));
    final List<String> warnings = new ArrayList<>();
    final List<String> chat = new ArrayList<>();
    final TreeMap<Integer, Creature> bodies = new TreeMap<>();
    /** Runs before each call of the host, with its name. */
    Consumer<String> beforeCall = call -> {};
    Position owner = new Position(0, 0.5, GROUND, 0.5, 0, 0);

    private final Path folder;
    private final Events events = new Events();
    private int spawned;

    /** A body's state. */
    static final class Creature {
        UUID id;
        String model;
        Vec3 at;
        Vec3 velocity = new Vec3(0, 0, 0);
    }

    Meadow(Path folder) {
        this.folder = folder;
    }

    void write(String path, String text) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        Files.writeString(folder.resolve(path), text);
    }

    /** A flying species of this name with one module, whose one behavior runs {@code tick} for ever. */
    void species(String name, String tick) throws IOException {
        write("FreeMinecraftModels/species/" + name + ".pet.yml", "behaviors: [" + name + "]\n");
        write("FreeMinecraftModels/pet_behaviors/" + name + ".lua", """
                return ai.module { id = 'fmm:pet/%1$s', revision = 1, behaviors = { ai.behavior {
                    id = 'fmm:pet/%1$s', priority = 10, controls = { ai.controls.move, ai.controls.look },
                    can_start = function() return true end,
                    tick = function(c) %2$s end,
                } } }
                """.formatted(name, tick));
    }

    /** Lua that flies along x, towards positive x for a positive distance. */
    static String flyBy(int distance) {
        return "local at = c.pet.position; at.x = at.x + " + distance + "; c.pet:steer_to(at, 0.1)";
    }

    Manifest start() {
        Manifest manifest = engine.start(folder.resolve("PetMind"));
        events.joined(OWNER, "Ann");
        tick(1);
        return manifest;
    }

    void give(String species) {
        int before = bodies.size();
        engine.command(null, List.of("givepet", "Ann", species));
        until(() -> bodies.size() > before);
    }

    Creature body(String model) {
        return bodies.values().stream().filter(body -> body.model.startsWith(model)).findFirst().orElseThrow();
    }

    /** Asserts that a body gets this far along x, allowing for the ticks that a busy machine's budgets cost it. */
    void assertAdvances(String model, int blocks) {
        double from = body(model).at.x();
        for (int ticks = 0; (body(model).at.x() - from) / blocks < 1; ticks++) {
            assertTrue(ticks < 2000, () -> model + " did not get there: " + warnings);
            tick(1);
        }
    }

    List<String> warningsAbout(String word) {
        return warnings.stream().filter(warning -> warning.contains(word)).toList();
    }

    void tick(int ticks) {
        for (int i = 0; i < ticks; i++) {
            engine.tick(events);
            for (Creature body : bodies.values()) {
                Vec3 by = body.velocity;
                body.at = new Vec3(body.at.x() + by.x(), Math.max(GROUND, body.at.y() + by.y()), body.at.z() + by.z());
                body.velocity = new Vec3(by.x() * 0.6, 0, by.z() * 0.6);
            }
        }
    }

    /** The store answers on its own thread, after any number of ticks. */
    void until(BooleanSupplier done) {
        Instant limit = Instant.now().plusSeconds(120);
        while (!done.getAsBoolean()) {
            assertTrue(Instant.now().isBefore(limit), () -> "it never happened: " + chat + warnings);
            tick(1);
            LockSupport.parkNanos(2_000_000);
        }
    }

    @Override
    public void close() {
        engine.close();
    }

    private Object answer(String call, Object[] with) {
        beforeCall.accept(call);
        return switch (call) {
            case "worlds" -> List.of(new WorldState(0, Environment.NORMAL, 1000, false, true, 0, 256));
            case "worldName" -> new WorldName("world", new UUID(2, 2));
            case "block" -> ((BlockPos) with[1]).y() < GROUND
                    ? new BlockInfo(1, 0, 1, false, false, false, 1) : new BlockInfo(0, 0, 0, false, false, false, 0);
            case "shape" -> (int) with[0] == 0 ? List.of() : List.of(new Box(0, 0, 0, 1, 1, 1));
            case "blockName" -> NAMES.get((int) with[0]);
            case "surface" -> GROUND - 1;
            case "climate" -> new Climate("plains", 0.8, 15);
            case "names" -> NAMES;
            case "sounds", "particlesWithData" -> List.of();
            case "online" -> List.of(new PlayerInfo(OWNER, owner, 1.8, 1.62, PlayerMode.SURVIVAL, false, false));
            case "entity" -> !OWNER.equals(with[0]) ? null : new EntityInfo(OWNER, "player", "Ann", owner,
                    0.6, 1.8, 1.62, 1, 20, 20, true, false, false, true, false, false, false, null, null);
            case "knownPlayer" -> OWNER;
            case "chunkTicks", "hasPermission", "announceSpawn" -> true;
            // The bundled species name many things that this small world lacks.
            case "log" -> with[0] == LogLevel.WARNING && !((String) with[1]).startsWith("species/")
                    && warnings.add((String) with[1]);
            case "tell" -> chat.add(((List<?>) with[1]).stream().map(span -> ((Span) span).text())
                    .collect(Collectors.joining()));
            case "slots" -> bodies.isEmpty() ? 0 : bodies.lastKey() + 1;
            case "spawn" -> spawn((int) with[0], (BodySpec) with[1]);
            case "remove" -> bodies.remove((int) with[0]);
            case "read" -> read(bodies.get((int) with[0]), (BodyState) with[1]);
            case "setVelocity" ->
                    bodies.get((int) with[0]).velocity = new Vec3((double) with[1], (double) with[2], (double) with[3]);
            case "teleport" -> put(bodies.get((int) with[0]), (Position) with[1]);
            default -> null;
        };
    }

    private UUID spawn(int slot, BodySpec spec) {
        Creature body = new Creature();
        body.id = new UUID(3, spawned++);
        body.model = spec.model();
        put(body, spec.at());
        assertNull(bodies.put(slot, body));
        return body.id;
    }

    private static boolean put(Creature body, Position at) {
        body.at = new Vec3(at.x(), at.y(), at.z());
        return true;
    }

    private static boolean read(Creature body, BodyState state) {
        if (body == null) {
            return false;
        }
        state.x = body.at.x();
        state.y = body.at.y();
        state.z = body.at.z();
        state.velocityX = body.velocity.x();
        state.velocityZ = body.velocity.z();
        state.width = 0.5;
        state.height = 0.6;
        state.baseSpeed = 0.3;
        state.health = 10;
        state.onGround = state.y == GROUND;
        state.ticking = true;
        return true;
    }
}
