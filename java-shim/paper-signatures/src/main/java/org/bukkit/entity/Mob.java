package org.bukkit.entity;

public interface Mob extends LivingEntity {
    void setAware(boolean a);
}
