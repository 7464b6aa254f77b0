package org.bukkit.event.entity;

import org.bukkit.entity.Entity;
import org.bukkit.entity.Projectile;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;

public class ProjectileHitEvent extends EntityEvent implements Cancellable {
    public native HandlerList getHandlers();
    public native Entity getHitEntity();
    public native boolean isCancelled();
    public native void setCancelled(boolean a);
    public native Projectile getEntity();
}
