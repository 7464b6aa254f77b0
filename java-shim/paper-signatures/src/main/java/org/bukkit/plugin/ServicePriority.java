package org.bukkit.plugin;

public enum ServicePriority { Normal }
