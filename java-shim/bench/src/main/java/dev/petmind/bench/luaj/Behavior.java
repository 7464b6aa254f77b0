package dev.petmind.bench.luaj;

import dev.petmind.bench.luaj.Baseline.Callback;
import java.util.UUID;
import java.util.function.Function;
import org.luaj.vm2.LuaValue;

/** One behavior of one pet. While it runs, it ticks in every tick. */
final class Behavior {
    final String id;
    final int priority;
    /** One bit for each control. */
    final int controls;
    final Callback canStart;
    final Callback start;
    final Callback canContinue;
    final Callback tick;
    final Callback stop;
    boolean running;
    /** The tick of its next probe, while it is stopped. */
    int due;

    private final int interval;
    private final int phase;

    Behavior(LuaValue declaration, UUID pet, int now, Function<String, Callback> callbacks) {
        id = declaration.get("id").checkjstring();
        priority = declaration.get("priority").checkint();
        int bits = 0;
        for (int i = 1; i <= declaration.get("controls").length(); i++) {
            bits |= declaration.get("controls").get(i).checkint();
        }
        controls = bits;
        canStart = callbacks.apply("can_start");
        start = callbacks.apply("start");
        canContinue = callbacks.apply("can_continue");
        tick = callbacks.apply("tick");
        stop = callbacks.apply("stop");
        interval = declaration.get("probe_interval").optint(1);
        phase = Dice.phase(pet, id, interval);
        probeAfter(now);
    }

    void probeAfter(int now) {
        due = now + 1 + Math.floorMod(phase - (now + 1), interval);
    }
}
