package org.bukkit.event.entity;

import org.bukkit.event.HandlerList;

public class EntityPortalEvent extends EntityTeleportEvent {
    public native HandlerList getHandlers();
}
