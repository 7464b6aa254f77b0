package org.bukkit.event.entity;

import org.bukkit.entity.Item;
import org.bukkit.entity.LivingEntity;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;

public class EntityPickupItemEvent extends EntityEvent implements Cancellable {
    public native LivingEntity getEntity();
    public native HandlerList getHandlers();
    public native boolean isCancelled();
    public native void setCancelled(boolean a);
    public EntityPickupItemEvent(LivingEntity a, Item b, int c) {}
    public native Item getItem();
}
