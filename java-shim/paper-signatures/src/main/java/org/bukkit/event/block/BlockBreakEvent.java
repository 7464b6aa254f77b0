package org.bukkit.event.block;

import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;

public class BlockBreakEvent extends BlockExpEvent implements Cancellable {
    public native Player getPlayer();
    public native boolean isCancelled();
    public native void setCancelled(boolean a);
}
