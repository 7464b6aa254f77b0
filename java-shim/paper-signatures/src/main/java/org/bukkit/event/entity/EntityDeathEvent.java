package org.bukkit.event.entity;

import java.util.List;
import org.bukkit.damage.DamageSource;
import org.bukkit.entity.LivingEntity;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;
import org.bukkit.inventory.ItemStack;

public class EntityDeathEvent extends EntityEvent implements Cancellable {
    public native DamageSource getDamageSource();
    public native List<ItemStack> getDrops();
    public native LivingEntity getEntity();
    public native HandlerList getHandlers();
    public native boolean isCancelled();
    public native void setCancelled(boolean a);
    public native void setDroppedExp(int a);
}
