package org.bukkit.entity;

public interface LlamaSpit extends Projectile {}
