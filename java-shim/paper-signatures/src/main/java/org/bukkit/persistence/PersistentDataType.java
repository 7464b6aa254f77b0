package org.bukkit.persistence;

public interface PersistentDataType<P, C> {
    PersistentDataType<Integer, Integer> INTEGER = null;
    PersistentDataType<String, String> STRING = null;
}
