package org.bukkit.event.entity;

import com.destroystokyo.paper.event.entity.EntityZapEvent;

public class PigZapEvent extends EntityZapEvent {
    public native boolean isCancelled();
    public native void setCancelled(boolean a);
}
