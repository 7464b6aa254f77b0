package org.bukkit;

import org.bukkit.plugin.ServicesManager;

public final class Bukkit {
    public static native ServicesManager getServicesManager();
}
