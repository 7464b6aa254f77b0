package org.bukkit.entity;

public interface AbstractHorse extends Tameable {}
