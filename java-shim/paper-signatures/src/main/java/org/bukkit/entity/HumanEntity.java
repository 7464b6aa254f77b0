package org.bukkit.entity;

import org.bukkit.GameMode;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.InventoryHolder;
import org.bukkit.inventory.InventoryView;
import org.bukkit.inventory.PlayerInventory;

public interface HumanEntity extends LivingEntity, AnimalTamer, InventoryHolder {
    void closeInventory();
    GameMode getGameMode();
    PlayerInventory getInventory();
    InventoryView getOpenInventory();
    InventoryView openInventory(Inventory a);
}
