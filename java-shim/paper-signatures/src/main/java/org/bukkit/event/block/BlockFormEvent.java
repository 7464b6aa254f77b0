package org.bukkit.event.block;

import org.bukkit.event.HandlerList;

public class BlockFormEvent extends BlockGrowEvent {
    public native HandlerList getHandlers();
}
