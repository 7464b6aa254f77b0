package dev.petmind.bench;

import dev.petmind.bench.luaj.Placement;
import dev.petmind.bridge.host.Position;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;

/** Who is where. Players walk in circles in every workload; only the pets differ. */
enum Workload {
    FOLLOWING, IDLING, AUTHORED, TREE, TICK;

    static final String SPECIES = "bench_flyer";
    /** The modules of each species. */
    static final Map<String, List<String>> MODULES = Map.of(
            SPECIES, List.of("migrate", "stay", "follow_owner", "drift", "hover"),
            "bench_warden", List.of("warden"),
            "bench_tracker", List.of("breadcrumbs", "moods"),
            "bench_starling", List.of("starling"),
            "bench_courier", List.of("courier", "moods"),
            "bench_tree", List.of("escort_tree"),
            "bench_tick", List.of("escort_tick"));
    /** The workloads that are measured at every size. */
    static final List<Workload> SCALED = List.of(FOLLOWING, IDLING, AUTHORED);
    static final long SEED = 1;

    private static final int PETS_PER_PLAYER = 10;
    private static final int MOST_PLAYERS = 100;
    private static final double CIRCLE_RADIUS = 40;
    /** Blocks per tick: a little under walking speed. */
    private static final double PACE = 0.2;

    static Workload named(String name) {
        return valueOf(name.toUpperCase(Locale.ROOT));
    }

    static int players(int pets) {
        return Math.clamp(pets / PETS_PER_PLAYER, 1, MOST_PLAYERS);
    }

    static UUID playerId(int player) {
        return new UUID(1, player);
    }

    /** Where a player is after walking for this many ticks. */
    static Position playerAt(int player, long ticks) {
        double angle = player + ticks * PACE / CIRCLE_RADIUS;
        double x = player % 10 * 100 + CIRCLE_RADIUS * Math.cos(angle);
        double z = player / 10 * 100 + CIRCLE_RADIUS * Math.sin(angle);
        return new Position(0, x, Plain.GROUND, z, (float) (Math.toDegrees(angle) % 360), 0);
    }

    /** Each player has some pets of every species. */
    List<Placement> placements(int pets) {
        List<String> species = switch (this) {
            case FOLLOWING, IDLING -> List.of(SPECIES);
            case AUTHORED -> List.of("bench_warden", "bench_tracker", "bench_starling", "bench_courier");
            case TREE, TICK -> List.of("bench_" + this);
        };
        int players = players(pets);
        return IntStream.range(0, pets).mapToObj(pet -> placement(
                pet, species.get((pet / players + pet % players) % species.size()), pet % players)).toList();
    }

    private Placement placement(int pet, String species, int player) {
        Position near = playerAt(player, 0);
        double away = this == IDLING ? 5 + pet % 41 : 1 + pet % 7 * 0.5;
        double x = near.x() + away * Math.cos(pet);
        double z = near.z() + away * Math.sin(pet);
        Position at = new Position(0, x, Plain.GROUND + 1.25, z, 0, 0);
        return new Placement(new UUID(2, pet), species, this == IDLING ? Placement.WILD : player, at);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
