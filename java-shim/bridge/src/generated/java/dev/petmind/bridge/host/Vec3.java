// Generated from the engine's world interface by `cargo xtask bridge`. Do not edit.
package dev.petmind.bridge.host;

/** A movement or an extent, in blocks. */
public record Vec3(double x, double y, double z) {}
