package org.bukkit.inventory;

public interface Inventory {
    void clear();
    ItemStack[] getContents();
    InventoryHolder getHolder(boolean a);
    int getSize();
    void setContents(ItemStack[] a);
}
