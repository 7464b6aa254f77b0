package org.bukkit.entity;

import org.bukkit.OfflinePlayer;
import org.bukkit.plugin.Plugin;

public interface Player extends HumanEntity, OfflinePlayer {
    String getName();
    boolean isFlying();
    void showEntity(Plugin a, Entity b);
}
