package org.bukkit.event.inventory;

import org.bukkit.entity.HumanEntity;
import org.bukkit.event.Cancellable;

public class InventoryOpenEvent extends InventoryEvent implements Cancellable {
    public native HumanEntity getPlayer();
    public native boolean isCancelled();
    public native void setCancelled(boolean a);
}
