package org.bukkit.util;

public class BoundingBox {
    public native double getMaxY();
    public native double getMinY();
}
