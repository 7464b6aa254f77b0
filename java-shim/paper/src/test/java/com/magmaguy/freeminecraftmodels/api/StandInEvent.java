package com.magmaguy.freeminecraftmodels.api;

import com.magmaguy.freeminecraftmodels.customentity.DynamicEntity;
import org.bukkit.event.Cancellable;
import org.bukkit.event.Event;
import org.bukkit.event.HandlerList;

/** What the stand-ins for events share. One handler list serves all, since listeners check the event's class. */
public abstract class StandInEvent extends Event implements Cancellable {
    private static final HandlerList HANDLERS = new HandlerList();

    private final DynamicEntity model;
    private boolean cancelled;

    protected StandInEvent(DynamicEntity model) {
        this.model = model;
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }

    public DynamicEntity getEntity() {
        return model;
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }

    @Override
    public boolean isCancelled() {
        return cancelled;
    }

    @Override
    public void setCancelled(boolean cancel) {
        cancelled = cancel;
    }
}
