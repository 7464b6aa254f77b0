package com.magmaguy.freeminecraftmodels.customentity.core;

import org.bukkit.Location;
import org.bukkit.entity.Entity;
import org.bukkit.util.BoundingBox;
import org.bukkit.util.Vector;
import org.joml.Vector3d;

/** A stand-in for the class of this name: the box of a model without a hitbox bone. It never turns. */
public final class OrientedBoundingBox {
    private final Entity entity;
    private final Vector3d base = new Vector3d(0.5, 1, 0.5);
    private final Vector3d scaled = new Vector3d(base);
    private double scale = 1;

    public OrientedBoundingBox(Entity entity) {
        this.entity = entity;
    }

    public Vector3d getBaseHalfExtents() {
        return base;
    }

    public Vector3d getHalfExtents() {
        return scaled;
    }

    public double getScaleModifier() {
        return scale;
    }

    /** Only a change of scale carries the base extents over to those in use. */
    public void rescale(double to) {
        scale = to;
        base.mul(scale, scaled);
    }

    /** How far above the feet its upper corners are. A player who sees no corner is not sent the model. */
    public double top() {
        return 2 * scaled.y;
    }

    /** A ray disregards the sign of an extent. */
    boolean isOnRay(Vector from, Vector along, double length) {
        Vector half = new Vector(scaled.x, scaled.y, scaled.z);
        return along.lengthSquared() > 0 && BoundingBox.of(centre().subtract(half), centre().add(half))
                .rayTrace(from, along, length) != null;
    }

    /** An overlap does not. */
    boolean touches(Location at, double radius) {
        Vector gap = at.toVector().subtract(centre());
        return Math.abs(gap.getX()) <= scaled.x + radius && Math.abs(gap.getY()) <= scaled.y + radius
                && Math.abs(gap.getZ()) <= scaled.z + radius;
    }

    private Vector centre() {
        return entity.getLocation().toVector().add(new Vector(0, scaled.y, 0));
    }
}
