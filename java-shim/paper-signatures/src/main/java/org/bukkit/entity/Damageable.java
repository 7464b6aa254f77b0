package org.bukkit.entity;

public interface Damageable extends Entity {
    void damage(double a, Entity b);
    double getHealth();
    void setHealth(double a);
}
