package org.bukkit.event.entity;

import org.bukkit.entity.Item;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;

public class ItemDespawnEvent extends EntityEvent implements Cancellable {
    public native Item getEntity();
    public native HandlerList getHandlers();
    public native boolean isCancelled();
    public native void setCancelled(boolean a);
}
