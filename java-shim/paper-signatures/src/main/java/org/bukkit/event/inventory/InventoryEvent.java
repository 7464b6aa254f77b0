package org.bukkit.event.inventory;

import org.bukkit.event.Event;
import org.bukkit.event.HandlerList;
import org.bukkit.inventory.Inventory;

public class InventoryEvent extends Event {
    public native HandlerList getHandlers();
    public native Inventory getInventory();
}
