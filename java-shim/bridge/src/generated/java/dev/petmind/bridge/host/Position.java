// Generated from the engine's world interface by `cargo xtask bridge`. Do not edit.
package dev.petmind.bridge.host;

/** A place in a world, and a direction to face there. */
public record Position(int world, double x, double y, double z, float yaw, float pitch) {}
