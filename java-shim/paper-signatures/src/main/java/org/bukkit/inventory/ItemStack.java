package org.bukkit.inventory;

import org.bukkit.Material;
import org.bukkit.inventory.meta.ItemMeta;

public class ItemStack {
    public native ItemStack asQuantity(int a);
    public native int getAmount();
    public native ItemMeta getItemMeta();
    public native Material getType();
    public native boolean hasItemMeta();
    public static native ItemStack of(Material a);
    public native boolean setItemMeta(ItemMeta a);
}
