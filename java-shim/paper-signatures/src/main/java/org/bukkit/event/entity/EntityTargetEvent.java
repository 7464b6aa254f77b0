package org.bukkit.event.entity;

import org.bukkit.entity.Entity;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;

public class EntityTargetEvent extends EntityEvent implements Cancellable {
    public native HandlerList getHandlers();
    public native Entity getTarget();
    public native boolean isCancelled();
    public native void setCancelled(boolean a);
}
