package dev.petmind.paper.host;

import dev.petmind.bridge.host.LoadedChunk;
import java.util.ArrayList;
import java.util.List;
import org.bukkit.Chunk;
import org.bukkit.NamespacedKey;
import org.bukkit.World;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.world.ChunkLoadEvent;
import org.bukkit.persistence.PersistentDataContainer;
import org.bukkit.persistence.PersistentDataType;

/** The chunks that load while the engine watches, and chunks' persistent data. */
final class Chunks implements Listener {
    /** An engine that has stopped takes none. */
    private static final int MAX_KEPT = 65_536;

    private final Worlds worlds;
    private final List<LoadedChunk> loaded = new ArrayList<>();
    private boolean watching;

    Chunks(Worlds worlds) {
        this.worlds = worlds;
    }

    void watch(boolean on) {
        watching = on;
        if (!on) {
            loaded.clear();
            return;
        }
        for (World world : worlds.refresh()) {
            for (Chunk chunk : world.getLoadedChunks()) {
                keep(world, chunk, false);
            }
        }
    }

    @EventHandler(priority = EventPriority.MONITOR)
    void onLoad(ChunkLoadEvent event) {
        if (watching) {
            keep(event.getWorld(), event.getChunk(), event.isNewChunk());
        }
    }

    private void keep(World world, Chunk chunk, boolean fresh) {
        if (loaded.size() < MAX_KEPT) {
            loaded.add(new LoadedChunk(worlds.number(world), chunk.getX(), chunk.getZ(), fresh));
        }
    }

    List<LoadedChunk> take() {
        List<LoadedChunk> taken = List.copyOf(loaded);
        loaded.clear();
        return taken;
    }

    String text(int world, int chunkX, int chunkZ, String name) {
        PersistentDataContainer data = data(world, chunkX, chunkZ);
        NamespacedKey key = NamespacedKey.fromString(name);
        boolean isText = data != null && data.has(key, PersistentDataType.STRING);
        return isText ? data.get(key, PersistentDataType.STRING) : null;
    }

    boolean setText(int world, int chunkX, int chunkZ, String name, String text) {
        PersistentDataContainer data = data(world, chunkX, chunkZ);
        if (data != null) {
            data.set(NamespacedKey.fromString(name), PersistentDataType.STRING, text);
        }
        return data != null;
    }

    /** Null unless the chunk is loaded. */
    private PersistentDataContainer data(int number, int chunkX, int chunkZ) {
        World world = worlds.withChunk(number, chunkX, chunkZ);
        return world == null ? null : world.getChunkAt(chunkX, chunkZ).getPersistentDataContainer();
    }
}
