// Generated from the engine's world interface by `cargo xtask bridge`. Do not edit.
package dev.petmind.bridge.host;

/** The position of a block. */
public record BlockPos(int x, int y, int z) {}
