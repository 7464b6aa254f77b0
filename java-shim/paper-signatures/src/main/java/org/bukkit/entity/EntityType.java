package org.bukkit.entity;

import org.bukkit.Keyed;
import org.bukkit.NamespacedKey;

public enum EntityType implements Keyed {
    UNKNOWN;

    public native Class<? extends Entity> getEntityClass();
    public native NamespacedKey getKey();
    public native boolean isSpawnable();
}
