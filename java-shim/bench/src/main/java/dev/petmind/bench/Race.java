package dev.petmind.bench;

import dev.petmind.bench.luaj.Baseline;
import dev.petmind.bench.luaj.Placement;
import dev.petmind.bridge.host.BodyState;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.UUID;

/** PetMind against the baseline, in alternating rounds, and the proof that both did the same work. */
final class Race {
    static final int PETS = 1000;
    static final int WARM_UP_TICKS = 500;
    static final int ROUNDS = 9;
    /** Long enough to hold the engine's periodic work. */
    static final int ROUND_TICKS = 100;
    /** In blocks and degrees. The two sides' sines may differ in the last bit. */
    private static final double SAME = 1e-3;

    private Race() {}

    /** Gives the median of the rounds' speedups. */
    static double run(Workload workload, boolean shortcuts) throws IOException {
        try (PetMind petMind = new PetMind(PETS, shortcuts)) {
            petMind.lift();
            petMind.place(workload);
            World world = new World(PETS);
            Baseline baseline = new Baseline(world.host, petMind.content(), petMind.ticks());
            for (Placement placement : workload.placements(PETS)) {
                UUID entity = world.flock.add(world.flock.count(), placement.at());
                baseline.add(placement, entity, Workload.MODULES.get(placement.species()), Workload.SEED);
            }
            if (workload == Workload.AUTHORED) {
                world.populate();
            }

            Timings.of(world, baseline::tick, WARM_UP_TICKS);
            petMind.run(WARM_UP_TICKS);
            double[] ours = new double[ROUNDS];
            double[] theirs = new double[ROUNDS];
            double[] speedups = new double[ROUNDS];
            for (int round = 0; round < ROUNDS; round++) {
                theirs[round] = Timings.of(world, baseline::tick, ROUND_TICKS).meanMicros() / PETS;
                ours[round] = petMind.run(ROUND_TICKS).meanMicros() / PETS;
                speedups[round] = theirs[round] / ours[round];
            }
            List.of(ours, theirs, speedups).forEach(Arrays::sort);
            Bench.say("%s, %d pets: PetMind %.3f us, LuaJ %.3f us per pet and tick; %.2f times as fast (%.2f to %.2f)",
                    workload + (shortcuts ? "" : " in Lua"), PETS, ours[ROUNDS / 2], theirs[ROUNDS / 2],
                    speedups[ROUNDS / 2], speedups[0], speedups[ROUNDS - 1]);

            long cutShort = petMind.turnsCutShort();
            compareCalls(petMind.counts("calls"), baseline.calls(), cutShort);
            comparePlaces(petMind.world.flock, world.flock, cutShort);
            return speedups[ROUNDS / 2];
        }
    }

    /** Counts must be equal, unless a busy machine made PetMind's budget put some work off. */
    private static void compareCalls(Map<String, Long> ours, Map<String, Long> theirs, long cutShort) {
        TreeSet<String> callbacks = new TreeSet<>(ours.keySet());
        callbacks.addAll(theirs.keySet());
        for (String callback : callbacks) {
            long expected = theirs.getOrDefault(callback, 0L);
            long tolerance = cutShort == 0 ? 0 : expected / 100 + 10;
            if (Math.abs(ours.getOrDefault(callback, 0L) - expected) > tolerance) {
                throw new IllegalStateException(
                        "the two sides differ in " + callback + "\nPetMind: " + ours + "\nLuaJ:    " + theirs);
            }
        }
        Bench.say("  callbacks: PetMind %d, LuaJ %d", total(ours), total(theirs));
    }

    /** Each turn that was cut short excuses one pet, up to half of them. */
    static void comparePlaces(Flock ours, Flock theirs, long cutShort) {
        int apart = 0;
        for (int slot = 0; slot < PETS; slot++) {
            BodyState a = ours.body(slot);
            BodyState b = theirs.body(slot);
            double gap = Math.abs(a.x - b.x) + Math.abs(a.y - b.y) + Math.abs(a.z - b.z);
            apart += gap <= SAME && Math.abs(Math.IEEEremainder(a.yaw - b.yaw, 360)) <= SAME ? 0 : 1;
        }
        Bench.say("  same final place and facing: %d of %d pets; turns cut short: %d", PETS - apart, PETS, cutShort);
        if (apart > Math.min(cutShort, PETS / 2)) {
            throw new IllegalStateException(apart + " pets ended in different places on the two sides");
        }
    }

    private static long total(Map<String, Long> counts) {
        return counts.values().stream().mapToLong(Long::longValue).sum();
    }
}
