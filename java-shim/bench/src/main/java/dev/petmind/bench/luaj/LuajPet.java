package dev.petmind.bench.luaj;

import dev.petmind.bridge.host.BodyState;
import dev.petmind.bridge.host.PlayerInfo;
import dev.petmind.bridge.host.Position;
import java.util.List;
import java.util.UUID;

/** One pet's state, and its turn: sensors, a pass that starts behaviors, then a pass that runs them. */
final class LuajPet {
    static final int MEMORIES = 16;

    final Placement placement;
    /** The id of its body. */
    final UUID entity;
    final Dice dice;
    final Flight flight = new Flight();
    /** By the slots that {@link Api} gives their names: a Lua value, or a {@code Vec3} for a position. */
    final Object[] memories = new Object[MEMORIES];
    /** The tick from which each memory is forgotten. */
    final int[] deadlines = new int[MEMORIES];
    /** Where its owner is in this turn; null for a wild pet. */
    Position owner;
    UUID ownerId;

    private final Baseline runtime;
    private final Sensor[] sensors;
    private final Behavior[] behaviors;

    /** {@code behaviors} are in order of priority. */
    LuajPet(Baseline runtime, Placement placement, UUID entity, Dice dice, Sensor[] sensors, Behavior[] behaviors) {
        this.runtime = runtime;
        this.placement = placement;
        this.entity = entity;
        this.dice = dice;
        this.sensors = sensors;
        this.behaviors = behaviors;
    }

    double ownerDistance(BodyState body) {
        return owner == null ? Double.POSITIVE_INFINITY : Flight.distance(body, owner.x(), owner.y(), owner.z());
    }

    void takeTurn(List<PlayerInfo> players) {
        if (placement.owner() != Placement.WILD) {
            owner = players.get(placement.owner()).location();
            ownerId = players.get(placement.owner()).id();
        }
        for (Sensor sensor : sensors) {
            sensor.runIfDue(runtime);
        }
        for (int index = 0; index < behaviors.length; index++) {
            if (!behaviors[index].running && behaviors[index].due <= runtime.tick) {
                probe(index);
            }
        }
        for (Behavior behavior : behaviors) {
            if (!behavior.running) {
                continue;
            }
            if (runtime.call(behavior.canContinue)) {
                runtime.call(behavior.tick);
            } else {
                stop(behavior);
            }
        }
    }

    private void probe(int index) {
        Behavior behavior = behaviors[index];
        if (holder(behavior.controls) < index || !runtime.call(behavior.canStart)) {
            behavior.probeAfter(runtime.tick);
            return;
        }
        for (int holder = holder(behavior.controls); holder < behaviors.length; holder = holder(behavior.controls)) {
            stop(behaviors[holder]);
        }
        behavior.running = true;
        runtime.call(behavior.start);
    }

    /** The first running behavior with one of these controls, or the number of behaviors. */
    private int holder(int controls) {
        int index = 0;
        while (index < behaviors.length && !(behaviors[index].running && (behaviors[index].controls & controls) != 0)) {
            index++;
        }
        return index;
    }

    private void stop(Behavior behavior) {
        runtime.call(behavior.stop);
        flight.halt();
        behavior.running = false;
        behavior.probeAfter(runtime.tick);
    }
}
