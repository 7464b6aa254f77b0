package org.bukkit.util;

public class BoundingBox {
    public native double getMaxX();
    public native double getMaxY();
    public native double getMaxZ();
    public native double getMinX();
    public native double getMinY();
    public native double getMinZ();
}
