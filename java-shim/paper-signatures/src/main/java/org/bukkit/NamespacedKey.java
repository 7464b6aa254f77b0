package org.bukkit;

public final class NamespacedKey {
    public NamespacedKey(String a, String b) {}
    public static native NamespacedKey fromString(String a);
    public native String getKey();
    public native String getNamespace();
    public native String toString();
}
