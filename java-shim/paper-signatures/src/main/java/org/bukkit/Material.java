package org.bukkit;

public enum Material implements Keyed {
    AIR, CAMPFIRE, PAPER, SOUL_CAMPFIRE;

    public native NamespacedKey getKey();
    public native boolean isAir();
    public native boolean isBlock();
    public native boolean isItem();
    public native int getMaxStackSize();
}
