package org.bukkit.event.player;

import org.bukkit.entity.Item;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;

public class PlayerAttemptPickupItemEvent extends PlayerEvent implements Cancellable {
    public native Item getItem();
    public native HandlerList getHandlers();
    public native boolean isCancelled();
    public native void setCancelled(boolean a);
}
