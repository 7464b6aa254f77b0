// Generated from the engine's world interface by `cargo xtask bridge`. Do not edit.
package dev.petmind.bridge.host;

/** A player's game mode. */
public enum PlayerMode {
    SURVIVAL,
    CREATIVE,
    ADVENTURE,
    SPECTATOR,
}
