package org.bukkit;

import org.bukkit.util.Vector;

public class Location {
    public Location(World a, double b, double c, double d) {}
    public Location(World a, double b, double c, double d, float e, float f) {}
    public native Location add(Vector a);
    public native boolean equals(Object a);
    public native int hashCode();
    public native float getPitch();
    public native World getWorld();
    public native double getX();
    public native double getY();
    public native float getYaw();
    public native double getZ();
}
