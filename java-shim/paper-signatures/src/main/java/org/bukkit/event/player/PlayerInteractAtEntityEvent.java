package org.bukkit.event.player;

import org.bukkit.event.HandlerList;

public class PlayerInteractAtEntityEvent extends PlayerInteractEntityEvent {
    public native HandlerList getHandlers();
}
