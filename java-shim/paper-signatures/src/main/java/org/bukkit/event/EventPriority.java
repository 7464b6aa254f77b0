package org.bukkit.event;

public enum EventPriority {
    HIGH, HIGHEST, LOWEST, MONITOR, NORMAL
}
