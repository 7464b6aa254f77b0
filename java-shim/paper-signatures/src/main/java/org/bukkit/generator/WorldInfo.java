package org.bukkit.generator;

import java.util.UUID;
import org.bukkit.World;

public interface WorldInfo {
    World.Environment getEnvironment();
    int getMaxHeight();
    int getMinHeight();
    String getName();
    UUID getUID();
}
