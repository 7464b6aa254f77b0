package dev.petmind.paper.host;

import dev.petmind.bridge.host.Position;
import dev.petmind.bridge.host.WorldName;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.bukkit.Location;
import org.bukkit.Server;
import org.bukkit.World;

/** Numbers the worlds. A world keeps its number when it is unloaded and loaded again, and is not held meanwhile. */
final class Worlds {
    private final Server server;
    private final Map<UUID, Integer> numbers = new HashMap<>();
    private final List<WorldName> names = new ArrayList<>();
    private World[] loaded = new World[0];

    Worlds(Server server) {
        this.server = server;
    }

    /** Looks again at which worlds are loaded, as every downcall does first. */
    List<World> refresh() {
        List<World> worlds = server.getWorlds();
        Arrays.fill(loaded, null);
        for (World world : worlds) {
            int number = number(world);
            loaded[number] = world;
        }
        return worlds;
    }

    int number(World world) {
        Integer known = numbers.get(world.getUID());
        if (known != null) {
            return known;
        }
        int number = names.size();
        numbers.put(world.getUID(), number);
        names.add(new WorldName(world.getName(), world.getUID()));
        loaded = Arrays.copyOf(loaded, names.size());
        loaded[number] = world;
        return number;
    }

    WorldName name(int number) {
        return number >= 0 && number < names.size() ? names.get(number) : null;
    }

    /** Null unless it is loaded. */
    World get(int number) {
        return number >= 0 && number < loaded.length ? loaded[number] : null;
    }

    /** Null unless the world and that chunk of it are loaded. Asking Paper about any other chunk would load it. */
    World withChunk(int number, int chunkX, int chunkZ) {
        World world = get(number);
        return world != null && world.isChunkLoaded(chunkX, chunkZ) ? world : null;
    }

    World withColumn(int number, int x, int z) {
        return withChunk(number, x >> 4, z >> 4);
    }

    /** Null unless its chunk is loaded. */
    Location loadedLocation(Position at) {
        World world = withColumn(at.world(), (int) Math.floor(at.x()), (int) Math.floor(at.z()));
        return world == null ? null : location(at);
    }

    /** Its world is null unless that is loaded. */
    Location location(Position at) {
        return new Location(get(at.world()), at.x(), at.y(), at.z(), at.yaw(), at.pitch());
    }

    Position place(Location at) {
        return new Position(number(at.getWorld()), at.getX(), at.getY(), at.getZ(), at.getYaw(), at.getPitch());
    }
}
