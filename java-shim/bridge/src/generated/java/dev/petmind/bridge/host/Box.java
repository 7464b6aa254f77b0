// Generated from the engine's world interface by `cargo xtask bridge`. Do not edit.
package dev.petmind.bridge.host;

/** A box with its sides along the axes. */
public record Box(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {}
