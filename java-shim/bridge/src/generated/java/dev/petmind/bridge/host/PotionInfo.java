// Generated from the engine's world interface by `cargo xtask bridge`. Do not edit.
package dev.petmind.bridge.host;

/**
 * A potion effect on an entity.
 *
 * @param ticks Ticks left; {@code u32::MAX}, which is -1 in Java, when it never ends.
 * @param amplifier 0 is level I.
 */
public record PotionInfo(int ticks, int amplifier) {}
