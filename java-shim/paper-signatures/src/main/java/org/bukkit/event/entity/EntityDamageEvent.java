package org.bukkit.event.entity;

import org.bukkit.damage.DamageSource;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;

public class EntityDamageEvent extends EntityEvent implements Cancellable {
    public native DamageCause getCause();
    public native DamageSource getDamageSource();
    public final native double getFinalDamage();
    public native HandlerList getHandlers();
    public native boolean isCancelled();
    public native void setCancelled(boolean a);

    public enum DamageCause {
        CRAMMING, DROWNING, DRYOUT, FALL, SUFFOCATION, THORNS
    }
}
