package org.bukkit.event.server;

import org.bukkit.event.HandlerList;

public class RemoteServerCommandEvent extends ServerCommandEvent {
    public native HandlerList getHandlers();
}
