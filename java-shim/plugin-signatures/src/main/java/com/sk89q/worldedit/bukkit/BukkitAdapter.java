package com.sk89q.worldedit.bukkit;

import com.sk89q.worldedit.util.Location;

public class BukkitAdapter {
    public static native Location adapt(org.bukkit.Location a);
}
