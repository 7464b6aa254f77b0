package org.bukkit.event.player;

import org.bukkit.event.HandlerList;

public class PlayerJoinEvent extends PlayerEvent {
    public native HandlerList getHandlers();
}
