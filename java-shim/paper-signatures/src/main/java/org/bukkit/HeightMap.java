package org.bukkit;

public enum HeightMap {
    MOTION_BLOCKING
}
