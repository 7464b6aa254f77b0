package com.destroystokyo.paper.event.entity;

import org.bukkit.event.HandlerList;
import org.bukkit.event.entity.EntityTransformEvent;

public class EntityZapEvent extends EntityTransformEvent {
    public native HandlerList getHandlers();
    public native boolean isCancelled();
    public native void setCancelled(boolean a);
}
