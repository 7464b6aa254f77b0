package org.bukkit.event.block;

import org.bukkit.entity.Entity;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;

public class BlockReceiveGameEvent extends BlockEvent implements Cancellable {
    public native Entity getEntity();
    public native HandlerList getHandlers();
    public native boolean isCancelled();
    public native void setCancelled(boolean a);
}
