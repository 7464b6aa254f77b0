package org.bukkit.inventory;

public interface Inventory {
    void clear();
    ItemStack[] getContents();
    InventoryHolder getHolder();
    int getSize();
    void setContents(ItemStack[] a);
}
