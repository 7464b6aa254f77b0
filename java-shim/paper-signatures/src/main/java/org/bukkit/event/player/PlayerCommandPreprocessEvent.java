package org.bukkit.event.player;

import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;

public class PlayerCommandPreprocessEvent extends PlayerEvent implements Cancellable {
    public native HandlerList getHandlers();
    public native String getMessage();
    public native boolean isCancelled();
    public native void setCancelled(boolean a);
    public native void setMessage(String a);
}
