// Generated from the engine's world interface by `cargo xtask bridge`. Do not edit.
package dev.petmind.bridge.host;

/**
 * What a host lets happen to a body. The host must answer such events at once, so it is told beforehand.
 *
 * @param fromPlayers Cancel damage by players, their projectiles included.
 * @param fromTheRest Cancel all other damage. Falling, drowning, drying out, suffocating and cramming are always
 * cancelled.
 * @param fromProjectiles Let projectiles fly through it.
 */
public record Protection(boolean fromPlayers, boolean fromTheRest, boolean fromProjectiles) {}
