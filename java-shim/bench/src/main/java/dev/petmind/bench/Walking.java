package dev.petmind.bench;

import dev.petmind.bench.luaj.Placement;
import dev.petmind.bridge.host.BodyState;
import dev.petmind.bridge.host.Position;
import java.io.IOException;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;

/** Walkers and flyers that follow their owners through a village, under the real budget. The baseline cannot run it. */
final class Walking {
    private static final String WALKER = "bench_walker";
    private static final int WARM_UP_TICKS = 300;
    /** One time round the village. */
    private static final int TICKS = 1300;
    private static final double KEEPING_UP = 10;

    private Walking() {}

    /** Prints one line for each round, and goes on for at least this many seconds. */
    static void run(int pets, boolean coasting, int seconds) throws IOException {
        Village village = new Village();
        Herd herd = new Herd(pets, village);
        try (PetMind petMind = new PetMind(new World(pets, village, herd), pets, true, "flyersCoast: " + coasting)) {
            petMind.world.populate();
            petMind.addSpecies(WALKER, "body: WOLF\nlocomotion: GROUNDED\nhealth: 10\n");
            petMind.place(placements(village, WALKER, pets, 0, pets / 2));
            petMind.place(placements(village, Workload.SPECIES, pets, pets / 2, pets));
            petMind.run(WARM_UP_TICKS);
            Bench.say("process %d is warm; the longest wait so far was %d ticks", ProcessHandle.current().pid(),
                    petMind.longestWait());
            long end = System.nanoTime() + seconds * 1_000_000_000L;
            do {
                round(petMind, herd, coasting);
            } while (System.nanoTime() - end < 0);
        }
    }

    private static void round(PetMind petMind, Herd herd, boolean coasting) {
        herd.teleports = 0;
        herd.flyerWrites = 0;
        herd.flyerMoves = 0;
        long upcalls = petMind.counts("crossings").get("up");
        Timings timings = petMind.run(TICKS);
        upcalls = petMind.counts("crossings").get("up") - upcalls;
        Bench.say("walking, %d pets%s: tick median %.2f ms, p99 %.2f ms, longest %.2f ms; longest wait %d ticks",
                petMind.pets, coasting ? "" : ", no coasting", timings.millisAt(50), timings.millisAt(99),
                timings.millisAt(100), petMind.longestWait());
        Bench.say("  %d upcalls a tick; %.1f velocities a second for a moving flyer; "
                + "%d teleports; %d pets within %.0f blocks",
                upcalls / TICKS, 20.0 * herd.flyerWrites / herd.flyerMoves, herd.teleports, keepingUp(petMind, herd),
                KEEPING_UP);
    }

    private static long keepingUp(PetMind petMind, Herd herd) {
        List<Position> owners = petMind.world.playerPlaces();
        return IntStream.range(0, petMind.pets).filter(slot -> {
            BodyState body = herd.body(slot);
            return owners.stream().anyMatch(at -> Math.hypot(at.x() - body.x, at.z() - body.z) < KEEPING_UP);
        }).count();
    }

    private static List<Placement> placements(Village village, String species, int pets, int from, int to) {
        return IntStream.range(from, to).mapToObj(pet -> {
            int owner = pet % Workload.players(pets);
            return new Placement(new UUID(2, pet), species, owner, village.playerAt(owner, -pet % 23));
        }).toList();
    }
}
