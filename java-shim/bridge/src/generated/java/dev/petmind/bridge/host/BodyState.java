// Generated from the engine's world interface by `cargo xtask bridge`. Do not edit.
package dev.petmind.bridge.host;

/** A body at the start of this tick, or since the last call that teleported it. */
public final class BodyState {
    public int world;
    public double x;
    public double y;
    public double z;
    public float yaw;
    public float pitch;
    public double velocityX;
    public double velocityY;
    public double velocityZ;
    public double width;
    public double height;
    /** Its type's movement-speed attribute: 0.3 for a wolf. */
    public double baseSpeed;
    public double health;
    public boolean onGround;
    public boolean inWater;
    /** Its chunk ticks entities. A body elsewhere cannot move. */
    public boolean ticking;
    /** A model is drawn in its place. */
    public boolean modelled;
}
