package org.bukkit.event.inventory;

import org.bukkit.entity.HumanEntity;
import org.bukkit.event.HandlerList;

public class InventoryCloseEvent extends InventoryEvent {
    public native HandlerList getHandlers();
    public native HumanEntity getPlayer();
}
