package org.bukkit.event.player;

import org.bukkit.event.HandlerList;

public class PlayerQuitEvent extends PlayerEvent {
    public native HandlerList getHandlers();
}
