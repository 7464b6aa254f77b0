package dev.petmind.paper.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.petmind.bridge.host.LoadedChunk;
import java.util.List;
import org.bukkit.NamespacedKey;
import org.bukkit.event.world.ChunkLoadEvent;
import org.bukkit.persistence.PersistentDataType;
import org.junit.jupiter.api.Test;

class ChunksTest extends HostCase {
    private void load(int x, boolean fresh) {
        new ChunkLoadEvent(stage.world.getChunkAt(x, -2), fresh).callEvent();
    }

    @Test
    void loadsAreKeptOnlyWhileTheEngineWatchesAndBeginWithWhatIsLoaded() {
        stage.server.getPluginManager().registerEvents(paper.chunks(), stage.other);
        load(1, true);
        assertEquals(List.of(), host.blocks().takeLoadedChunks());

        host.blocks().watchChunks(true);
        load(3, true);
        assertEquals(List.of(new LoadedChunk(0, 1, -2, false), new LoadedChunk(0, 3, -2, true)),
                host.blocks().takeLoadedChunks());
        assertEquals(List.of(), host.blocks().takeLoadedChunks());

        load(4, false);
        host.blocks().watchChunks(false);
        load(5, false);
        assertEquals(List.of(), host.blocks().takeLoadedChunks());
    }

    @Test
    void dataIsTextOfALoadedChunk() {
        stage.world.getChunkAt(1, 2).getPersistentDataContainer()
                .set(new NamespacedKey("a", "number"), PersistentDataType.INTEGER, 1);
        assertTrue(host.blocks().setChunkData(0, 1, 2, "a:text", "hello"));

        assertEquals("hello", host.blocks().chunkData(0, 1, 2, "a:text"));
        assertNull(host.blocks().chunkData(0, 2, 1, "a:text"));
        assertNull(host.blocks().chunkData(0, 1, 2, "a:number"));
        assertNull(host.blocks().chunkData(0, 500, 2, "a:text"));
        assertFalse(host.blocks().setChunkData(0, 500, 2, "a:text", "hello"));
    }
}
