package org.bukkit.event.block;

import org.bukkit.block.BlockState;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;

public class BlockGrowEvent extends BlockEvent implements Cancellable {
    public native HandlerList getHandlers();
    public native BlockState getNewState();
    public native boolean isCancelled();
    public native void setCancelled(boolean a);
}
