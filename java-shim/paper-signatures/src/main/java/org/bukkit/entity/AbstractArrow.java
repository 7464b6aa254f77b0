package org.bukkit.entity;

public interface AbstractArrow extends Projectile {
    void setPickupStatus(PickupStatus a);

    enum PickupStatus { DISALLOWED }
}
