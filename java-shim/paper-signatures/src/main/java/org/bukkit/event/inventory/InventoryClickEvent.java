package org.bukkit.event.inventory;

import org.bukkit.event.HandlerList;

public class InventoryClickEvent extends InventoryInteractEvent {
    public native ClickType getClick();
    public native HandlerList getHandlers();
    public native int getRawSlot();
}
