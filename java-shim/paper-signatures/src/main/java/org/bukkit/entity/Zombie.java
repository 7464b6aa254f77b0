package org.bukkit.entity;

public interface Zombie extends Enemy, Ageable {}
