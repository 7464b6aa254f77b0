package org.bukkit.entity;

import java.util.UUID;
import org.bukkit.inventory.ItemStack;

public interface Item extends Entity {
    ItemStack getItemStack();
    boolean canMobPickup();
    boolean canPlayerPickup();
    UUID getOwner();
    UUID getThrower();
    void setCanMobPickup(boolean a);
    void setItemStack(ItemStack a);
    void setOwner(UUID a);
}
