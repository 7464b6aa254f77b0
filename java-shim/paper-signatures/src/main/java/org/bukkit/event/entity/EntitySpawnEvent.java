package org.bukkit.event.entity;

import org.bukkit.event.HandlerList;

public class EntitySpawnEvent extends EntityEvent {
    public native HandlerList getHandlers();
    public native void setCancelled(boolean a);
}
