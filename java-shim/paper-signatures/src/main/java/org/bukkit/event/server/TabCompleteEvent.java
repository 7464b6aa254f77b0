package org.bukkit.event.server;

import java.util.List;
import org.bukkit.command.CommandSender;
import org.bukkit.event.Cancellable;
import org.bukkit.event.Event;
import org.bukkit.event.HandlerList;

public class TabCompleteEvent extends Event implements Cancellable {
    public native String getBuffer();
    public native List<String> getCompletions();
    public native HandlerList getHandlers();
    public native CommandSender getSender();
    public native boolean isCancelled();
    public native void setCancelled(boolean a);
    public native void setCompletions(List<String> a);
}
