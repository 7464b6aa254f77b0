package me.clip.placeholderapi;

import org.bukkit.OfflinePlayer;

public abstract class PlaceholderHook {
    public native String onRequest(OfflinePlayer a, String b);
}
