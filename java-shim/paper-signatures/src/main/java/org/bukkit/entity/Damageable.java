package org.bukkit.entity;

import org.bukkit.event.entity.EntityRegainHealthEvent;

public interface Damageable extends Entity {
    void damage(double a, Entity b);
    double getHealth();
    void heal(double a, EntityRegainHealthEvent.RegainReason b);
    void setHealth(double a);
}
