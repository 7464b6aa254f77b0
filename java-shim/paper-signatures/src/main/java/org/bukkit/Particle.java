package org.bukkit;

public enum Particle implements Keyed {
    ;

    public native Class<?> getDataType();
    public native NamespacedKey getKey();
}
