package org.bukkit.event.player;

import org.bukkit.entity.Entity;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;
import org.bukkit.inventory.EquipmentSlot;

public class PlayerInteractEntityEvent extends PlayerEvent implements Cancellable {
    public native EquipmentSlot getHand();
    public native HandlerList getHandlers();
    public native Entity getRightClicked();
    public native boolean isCancelled();
    public native void setCancelled(boolean a);
}
