package org.bukkit.event.world;

import org.bukkit.event.HandlerList;

public class ChunkLoadEvent extends ChunkEvent {
    public native HandlerList getHandlers();
    public native boolean isNewChunk();
}
