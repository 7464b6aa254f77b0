package org.bukkit.util;

public class Vector {
    public Vector() {}
    public Vector(double a, double b, double c) {}
    public native Vector add(Vector a);
    public native double getX();
    public native double getY();
    public native double getZ();
    public native double length();
}
