package org.bukkit.event.player;

import org.bukkit.entity.Item;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;

public class PlayerDropItemEvent extends PlayerEvent implements Cancellable {
    public native HandlerList getHandlers();
    public native Item getItemDrop();
    public native boolean isCancelled();
    public native void setCancelled(boolean a);
}
