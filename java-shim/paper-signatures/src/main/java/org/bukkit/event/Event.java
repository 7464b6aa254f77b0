package org.bukkit.event;

public abstract class Event {
    public Event() {}
    public native boolean callEvent();
    public abstract HandlerList getHandlers();
}
