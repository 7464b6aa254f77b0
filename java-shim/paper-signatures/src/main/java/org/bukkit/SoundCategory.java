package org.bukkit;

public enum SoundCategory {
    NEUTRAL
}
