package org.bukkit.event.entity;

import org.bukkit.entity.Animals;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;

public class EntityEnterLoveModeEvent extends EntityEvent implements Cancellable {
    public native Animals getEntity();
    public native HandlerList getHandlers();
    public native boolean isCancelled();
    public native void setCancelled(boolean a);
}
