package org.bukkit.inventory;

public interface Inventory {
    void clear();
    ItemStack[] getContents();
    int getSize();
    void setContents(ItemStack[] a);
}
