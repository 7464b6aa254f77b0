// Generated from the engine's world interface by `cargo xtask bridge`. Do not edit.
package dev.petmind.bridge.host;

import java.util.UUID;

/**
 * An online player at the start of this tick.
 *
 * @param height The height of the player's box, which is 0.6 wide.
 * @param vanished Hidden by another plugin, through the {@code vanished} metadata.
 */
public record PlayerInfo(UUID id, Position location, double height, double eyeHeight, PlayerMode gameMode, boolean dead,
        boolean vanished) {}
