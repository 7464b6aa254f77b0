package org.bukkit.event.block;

import org.bukkit.event.HandlerList;

public class BlockExpEvent extends BlockEvent {
    public native HandlerList getHandlers();
}
