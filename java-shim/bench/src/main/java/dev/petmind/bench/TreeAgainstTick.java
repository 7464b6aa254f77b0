package dev.petmind.bench;

import java.io.IOException;
import java.util.Arrays;

/** What the same choices cost as a tree and in one {@code tick}. Both run on PetMind, in alternating rounds. */
final class TreeAgainstTick {
    private TreeAgainstTick() {}

    static void run(boolean shortcuts) throws IOException {
        try (PetMind tree = warm(Workload.TREE, shortcuts); PetMind tick = warm(Workload.TICK, shortcuts)) {
            double[] ratios = new double[Race.ROUNDS];
            for (int round = 0; round < Race.ROUNDS; round++) {
                ratios[round] = tree.run(Race.ROUND_TICKS).meanMicros() / tick.run(Race.ROUND_TICKS).meanMicros();
            }
            Arrays.sort(ratios);
            Bench.say("a tree%s, %d pets: %.2f times the time of one tick (%.2f to %.2f)", shortcuts ? "" : " in Lua",
                    Race.PETS, ratios[Race.ROUNDS / 2], ratios[0], ratios[Race.ROUNDS - 1]);
            Race.comparePlaces(tree.world.flock, tick.world.flock, tree.turnsCutShort() + tick.turnsCutShort());
        }
    }

    private static PetMind warm(Workload workload, boolean shortcuts) throws IOException {
        PetMind petMind = new PetMind(Race.PETS, shortcuts);
        petMind.lift();
        petMind.place(workload);
        petMind.run(Race.WARM_UP_TICKS);
        return petMind;
    }
}
