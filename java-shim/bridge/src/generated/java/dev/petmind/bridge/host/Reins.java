// Generated from the engine's world interface by `cargo xtask bridge`. Do not edit.
package dev.petmind.bridge.host;

import java.util.UUID;

/**
 * Who sits on a body, and the keys that they hold.
 *
 * @param forward From 1, forward, to -1, back.
 * @param strafe From 1, to the left, to -1, to the right.
 */
public record Reins(UUID rider, double forward, double strafe, boolean jump) {}
