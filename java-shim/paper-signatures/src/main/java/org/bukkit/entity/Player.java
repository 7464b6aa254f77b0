package org.bukkit.entity;

import java.util.Locale;
import org.bukkit.Input;
import org.bukkit.OfflinePlayer;
import org.bukkit.plugin.Plugin;

public interface Player extends HumanEntity, OfflinePlayer {
    Input getCurrentInput();
    String getName();
    boolean isFlying();
    Locale locale();
    void showEntity(Plugin a, Entity b);
}
