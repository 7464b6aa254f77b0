package org.bukkit.event.server;

import org.bukkit.command.CommandSender;
import org.bukkit.event.Cancellable;
import org.bukkit.event.Event;
import org.bukkit.event.HandlerList;

public class ServerCommandEvent extends Event implements Cancellable {
    public native String getCommand();
    public native HandlerList getHandlers();
    public native CommandSender getSender();
    public native boolean isCancelled();
    public native void setCancelled(boolean a);
    public native void setCommand(String a);
}
