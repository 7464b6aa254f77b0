package com.destroystokyo.paper.event.entity;

import org.bukkit.event.HandlerList;
import org.bukkit.event.entity.EntityEvent;

public class EntityAddToWorldEvent extends EntityEvent {
    public native HandlerList getHandlers();
}
