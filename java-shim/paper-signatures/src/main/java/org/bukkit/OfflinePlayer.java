package org.bukkit;

import java.util.UUID;
import org.bukkit.entity.AnimalTamer;
import org.bukkit.permissions.ServerOperator;

public interface OfflinePlayer extends ServerOperator, AnimalTamer {
    Location getLocation();
    UUID getUniqueId();
    boolean hasPlayedBefore();
}
