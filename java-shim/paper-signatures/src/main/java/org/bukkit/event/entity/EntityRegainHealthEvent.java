package org.bukkit.event.entity;

import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;

public class EntityRegainHealthEvent extends EntityEvent implements Cancellable {
    public native HandlerList getHandlers();
    public native RegainReason getRegainReason();
    public native boolean isCancelled();
    public native void setCancelled(boolean a);

    public enum RegainReason {
        MAGIC, MAGIC_REGEN
    }
}
