package dev.petmind.bench;

import dev.petmind.bridge.host.Host;
import dev.petmind.bridge.host.LogLevel;
import dev.petmind.bridge.host.Platform;
import dev.petmind.bridge.host.PlayerInfo;
import dev.petmind.bridge.host.PlayerMode;
import dev.petmind.bridge.host.Players;
import dev.petmind.bridge.host.Position;
import dev.petmind.bridge.host.Span;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The game that a runtime plays in. Each runtime has its own, of the same classes. */
final class World {
    private static final List<String> NAMES = List.of("air", "grass_block", "allay", "wolf", "plains");

    final Flock flock;
    final Host host;
    /** What the console has been told in answer to commands. */
    final List<String> answers = new ArrayList<>();
    final List<String> warnings = new ArrayList<>();

    private final Plain land;
    private final PlayerInfo[] players;
    private final Creatures creatures = new Creatures();
    private boolean populated;
    private List<PlayerInfo> online;
    private long ticks;

    World(int pets) {
        this(pets, new Plain(), new Flock(pets));
    }

    World(int pets, Plain land, Flock flock) {
        this.land = land;
        this.flock = flock;
        players = new PlayerInfo[Workload.players(pets)];
        host = new Host(land, flock, creatures, rare(Players.class), rare(Platform.class));
        placePlayers();
    }

    static RuntimeException unused(String call) {
        return new UnsupportedOperationException("the benchmark's world has no " + call);
    }

    /** What the game does between two ticks of the pets. It is never timed. */
    void advance() {
        ticks++;
        flock.move();
        placePlayers();
    }

    /** Puts the players where they are this many ticks before the start. Pets make way for an owner who stands. */
    void approach(int ticksLeft) {
        ticks = -ticksLeft;
        placePlayers();
    }

    List<Position> playerPlaces() {
        return online.stream().map(PlayerInfo::location).toList();
    }

    /** From now on there are entities to ask about. Keeping track of them would only slow the other workloads. */
    void populate() {
        populated = true;
        placePlayers();
    }

    private void placePlayers() {
        for (int i = 0; i < players.length; i++) {
            players[i] = new PlayerInfo(
                    Workload.playerId(i), land.playerAt(i, ticks), 1.8, 1.62, PlayerMode.SURVIVAL, false, false);
        }
        online = List.of(players);
        if (populated) {
            creatures.update(online, flock, ticks);
        }
    }

    /** A part of the host that is not called for each pet, and can afford reflection. */
    private <T> T rare(Class<T> part) {
        return part.cast(Proxy.newProxyInstance(part.getClassLoader(), new Class<?>[] {part},
                (proxy, method, with) -> answer(method.getName(), with)));
    }

    private Object answer(String call, Object[] with) {
        return switch (call) {
            case "online" -> online;
            case "names" -> NAMES;
            case "sounds", "particlesWithData" -> List.of();
            case "hasPermission", "announceSpawn", "announceReloaded" -> true;
            case "isDenied", "hasRegions", "reportDeath" -> false;
            case "permissionsUnder" -> List.of();
            case "playerData", "locale" -> null;
            case "log" -> with[0] == LogLevel.WARNING && warnings.add((String) with[1]);
            case "tell" -> with[0] == null && answers.add(
                    ((List<?>) with[1]).stream().map(span -> ((Span) span).text()).collect(Collectors.joining()));
            default -> throw unused(call);
        };
    }
}
