package org.bukkit.plugin;

public class RegisteredListener {
    public native Plugin getPlugin();
}
