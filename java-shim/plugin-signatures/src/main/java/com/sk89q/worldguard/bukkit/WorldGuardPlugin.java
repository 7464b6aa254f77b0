package com.sk89q.worldguard.bukkit;

import com.sk89q.worldguard.LocalPlayer;
import org.bukkit.entity.Player;

public class WorldGuardPlugin {
    public static native WorldGuardPlugin inst();
    public native LocalPlayer wrapPlayer(Player a);
}
