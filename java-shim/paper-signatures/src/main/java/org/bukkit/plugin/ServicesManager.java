package org.bukkit.plugin;

public interface ServicesManager {
    <T> T load(Class<T> a);
    <T> void register(Class<T> a, T b, Plugin c, ServicePriority d);
}
