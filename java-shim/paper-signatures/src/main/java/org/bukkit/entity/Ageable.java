package org.bukkit.entity;

public interface Ageable extends Mob {
    void setAdult();
}
