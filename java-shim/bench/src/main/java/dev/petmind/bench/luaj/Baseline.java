package dev.petmind.bench.luaj;

import dev.petmind.bridge.host.BodyState;
import dev.petmind.bridge.host.Host;
import dev.petmind.bridge.host.PlayerInfo;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.luaj.vm2.Globals;
import org.luaj.vm2.LuaClosure;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Prototype;
import org.luaj.vm2.lib.jse.JsePlatform;

/** One Lua machine for all pets. Modules are compiled once, and run once for each pet in an environment of its own. */
public final class Baseline {
    private static final String DIALECT = """
            local function same(declaration) return declaration end
            ai = { module = same, behavior = same, controls = { move = 1, look = 2 } }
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
    private final List<Prototype> modules = new ArrayList<>();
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
    public Baseline(Host host, Path folder, List<String> names, int tick) throws IOException {
        this.host = host;
        this.tick = tick;
        globals.load(DIALECT).call();
        globals.get("math").set("random", api.random());
        globals.debuglib = meter;
        for (String name : names) {
            try (InputStream source = Files.newInputStream(folder.resolve(name + ".lua"))) {
                modules.add(globals.compilePrototype(source, name + ".lua"));
            }
        }
    }

    /** Gives a mind to the body in the next slot. */
    public void add(Placement placement, long seed) {
        List<Behavior> behaviors = new ArrayList<>();
        for (Prototype module : modules) {
            LuaClosure chunk = new LuaClosure(module, globals);
            chunk.upValues[0].setValue(new LuaTable().setmetatable(inheritGlobals));
            meter.refill();
            LuaValue declaration = chunk.call();
            LuaTable context = api.context(declaration);
            LuaValue list = declaration.get("behaviors");
            for (int i = 1; i <= list.length(); i++) {
                LuaValue behavior = list.get(i);
                behaviors.add(new Behavior(behavior, placement.id(), tick, name -> behavior.get(name).isnil()
                        ? null : new Callback(behavior.get(name), context, tally(behavior, name))));
            }
        }
        behaviors.sort(Comparator.comparingInt((Behavior it) -> it.priority).thenComparing(it -> it.id));
        pets.add(new LuajPet(this, placement, Dice.of(seed, placement.id(), tick), behaviors.toArray(Behavior[]::new)));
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
