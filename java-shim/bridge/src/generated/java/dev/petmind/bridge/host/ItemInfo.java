// Generated from the engine's world interface by `cargo xtask bridge`. Do not edit.
package dev.petmind.bridge.host;

/**
 * A stack of items.
 *
 * @param name Its custom name as plain text.
 */
public record ItemInfo(String kind, int amount, String name) {}
