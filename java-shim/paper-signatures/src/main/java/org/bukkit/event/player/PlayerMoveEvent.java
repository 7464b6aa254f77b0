package org.bukkit.event.player;

import org.bukkit.Location;
import org.bukkit.entity.Player;
import org.bukkit.event.HandlerList;

public class PlayerMoveEvent extends PlayerEvent {
    public PlayerMoveEvent(Player a, Location b, Location c) {}
    public native HandlerList getHandlers();
    public native Location getTo();
}
