package org.bukkit.plugin;

import org.bukkit.event.Event;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.permissions.Permission;

public interface PluginManager {
    void addPermission(Permission a);
    void disablePlugin(Plugin a);
    Permission getPermission(String a);
    Plugin getPlugin(String a);
    Plugin[] getPlugins();
    void registerEvent(Class<? extends Event> a, Listener b, EventPriority c, EventExecutor d, Plugin e);
    void registerEvents(Listener a, Plugin b);
    void removePermission(Permission a);
}
