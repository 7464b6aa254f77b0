package org.bukkit.entity;

import org.bukkit.inventory.InventoryHolder;

public interface Allay extends Mob, InventoryHolder {}
