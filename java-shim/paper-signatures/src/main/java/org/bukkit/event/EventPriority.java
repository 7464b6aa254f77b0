package org.bukkit.event;

public enum EventPriority {
    HIGHEST, LOWEST, MONITOR, NORMAL
}
