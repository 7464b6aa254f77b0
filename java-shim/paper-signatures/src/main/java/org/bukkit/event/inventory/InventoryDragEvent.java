package org.bukkit.event.inventory;

import org.bukkit.event.HandlerList;

public class InventoryDragEvent extends InventoryInteractEvent {
    public native HandlerList getHandlers();
}
