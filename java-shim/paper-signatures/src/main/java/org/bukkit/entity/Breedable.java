package org.bukkit.entity;

public interface Breedable extends Ageable {
    void setAgeLock(boolean a);
}
