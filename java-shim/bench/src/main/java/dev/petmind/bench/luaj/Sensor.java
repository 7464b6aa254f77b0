package dev.petmind.bench.luaj;

import dev.petmind.bench.luaj.Baseline.Callback;
import java.util.UUID;
import org.luaj.vm2.LuaValue;

/** One sensor of one pet. It runs in the pet's first turn, and then at its interval. */
final class Sensor {
    private final Callback sense;
    private final int interval;
    private final int phase;
    private int due;

    Sensor(LuaValue declaration, UUID pet, Callback sense) {
        this.sense = sense;
        interval = declaration.get("interval").optint(1);
        phase = Dice.phase(pet, declaration.get("id").checkjstring(), interval);
    }

    void runIfDue(Baseline runtime) {
        if (due <= runtime.tick) {
            due = runtime.tick + 1 + Math.floorMod(phase - (runtime.tick + 1), interval);
            runtime.call(sense);
        }
    }
}
