package dev.petmind.bench.luaj;

import dev.petmind.bridge.host.BodyState;
import dev.petmind.bridge.host.Host;
import dev.petmind.bridge.host.PlayerInfo;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.IntStream;
import org.luaj.vm2.Globals;
import org.luaj.vm2.LuaClosure;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Prototype;
import org.luaj.vm2.lib.OneArgFunction;
import org.luaj.vm2.lib.jse.JsePlatform;

/** One Lua machine for all pets. Modules are compiled once, and run once for each pet in an environment of its own. */
public final class Baseline {
    private static final String DIALECT = """
            local function same(declaration) return declaration end
            ai = { module = same, behavior = same, sensor = same, controls = { move = 1, look = 2 } }
            """;

    final Host host;
    /** The body of the pet whose turn it is. */
    final BodyState body = new BodyState();
    /** The pet whose turn it is. */
    LuajPet pet;
    int tick;

    private final Globals globals = JsePlatform.standardGlobals();
    private final LuaTable inheritGlobals = LuaValue.tableOf(new LuaValue[] {LuaValue.INDEX, globals});
    private final Meter meter = new Meter();
    private final Path content;
    /** By path. */
    private final Map<String, Prototype> compiled = new HashMap<>();
    private final List<LuajPet> pets = new ArrayList<>();
    private final Map<String, Tally> tallies = new TreeMap<>();
    private final Api api = new Api(this);
    private long clock;

    /** What a profile keeps about one callback. */
    static final class Tally {
        long calls;
        long nanos;
    }

    /** A function of one pet's module, and the {@code c} that it is always given. */
    record Callback(LuaValue function, LuaTable context, Tally tally) {}

    /** {@code tick} is the number of the tick before the first. */
    public Baseline(Host host, Path content, int tick) {
        this.host = host;
        this.content = content;
        this.tick = tick;
        globals.load(DIALECT).call();
        globals.get("math").set("random", api.random());
        globals.debuglib = meter;
    }

    /** Gives a mind to the body in the next slot. */
    public void add(Placement placement, UUID entity, List<String> modules, long seed) {
        List<Sensor> sensors = new ArrayList<>();
        List<Behavior> behaviors = new ArrayList<>();
        for (String module : modules) {
            meter.refill();
            LuaValue declaration = run("pet_behaviors/" + module, environment());
            LuaTable context = api.context(declaration);
            for (LuaValue sensor : entries(declaration, "sensors")) {
                sensors.add(new Sensor(sensor, placement.id(), callback(sensor, "sense", context)));
            }
            for (LuaValue behavior : entries(declaration, "behaviors")) {
                behaviors.add(new Behavior(behavior, placement.id(), tick, name -> callback(behavior, name, context)));
            }
        }
        behaviors.sort(Comparator.comparingInt((Behavior it) -> it.priority).thenComparing(it -> it.id));
        pets.add(new LuajPet(this, placement, entity, Dice.of(seed, placement.id(), tick),
                sensors.toArray(Sensor[]::new), behaviors.toArray(Behavior[]::new)));
    }

    /** New globals. The workloads require each library once in a module, so none is remembered. */
    private LuaValue environment() {
        LuaValue environment = new LuaTable().setmetatable(inheritGlobals);
        environment.set("require", new OneArgFunction() {
            @Override
            public LuaValue call(LuaValue name) {
                return run("pet_libraries/" + name.checkjstring(), environment);
            }
        });
        return environment;
    }

    private LuaValue run(String path, LuaValue environment) {
        LuaClosure chunk = new LuaClosure(compiled.computeIfAbsent(path + ".lua", this::compile), globals);
        chunk.upValues[0].setValue(environment);
        return chunk.call();
    }

    private Prototype compile(String file) {
        try (InputStream source = Files.newInputStream(content.resolve(file))) {
            return globals.compilePrototype(source, file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<LuaValue> entries(LuaValue declaration, String field) {
        LuaTable list = declaration.get(field).opttable(new LuaTable());
        return IntStream.rangeClosed(1, list.length()).mapToObj(list::get).toList();
    }

    /** Null for one that is missing. With no {@code can_continue}, {@code can_start} is asked in its place. */
    private Callback callback(LuaValue declaration, String name, LuaTable context) {
        LuaValue own = declaration.get(name);
        LuaValue function = own.isnil() && name.equals("can_continue") ? declaration.get("can_start") : own;
        return function.isnil() ? null : new Callback(function, context, tally(declaration, name));
    }

    /** Reads each body, gives its pet a turn, and sends its velocity and facing. */
    public void tick() {
        tick++;
        api.beginTick(tick);
        List<PlayerInfo> players = host.players().online();
        clock = System.nanoTime();
        for (int slot = 0; slot < pets.size(); slot++) {
            if (host.bodies().read(slot, body)) {
                pet = pets.get(slot);
                pet.takeTurn(players);
                pet.flight.apply(host, slot, body);
            }
        }
    }

    /** How often each callback has run, under the names that the engine gives them. */
    public Map<String, Long> calls() {
        Map<String, Long> calls = new TreeMap<>();
        tallies.forEach((name, tally) -> calls.put(name, tally.calls));
        return calls;
    }

    /** Whether a callback gave a true value; one that is missing does. Its end is the next one's start. */
    boolean call(Callback callback) {
        if (callback == null) {
            return true;
        }
        meter.refill();
        boolean answer = callback.function().call(callback.context()).toboolean();
        long now = System.nanoTime();
        callback.tally().calls++;
        callback.tally().nanos += now - clock;
        clock = now;
        return answer;
    }

    private Tally tally(LuaValue declaration, String callback) {
        return tallies.computeIfAbsent(declaration.get("id") + "." + callback, name -> new Tally());
    }
}
