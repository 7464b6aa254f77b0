package org.bukkit.entity;

public interface Slime extends Mob, Enemy {
    void setSize(int a);
}
