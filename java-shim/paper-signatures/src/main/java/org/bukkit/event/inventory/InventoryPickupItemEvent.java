package org.bukkit.event.inventory;

import org.bukkit.entity.Item;
import org.bukkit.event.Cancellable;
import org.bukkit.event.Event;
import org.bukkit.event.HandlerList;

public class InventoryPickupItemEvent extends Event implements Cancellable {
    public native Item getItem();
    public native HandlerList getHandlers();
    public native boolean isCancelled();
    public native void setCancelled(boolean a);
}
