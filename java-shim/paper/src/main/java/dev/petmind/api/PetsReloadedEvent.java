package dev.petmind.api;

import org.bukkit.event.Event;
import org.bukkit.event.HandlerList;

/** The configuration, the modules and the pet files have been read again. */
public final class PetsReloadedEvent extends Event {
    private static final HandlerList HANDLERS = new HandlerList();

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }
}
