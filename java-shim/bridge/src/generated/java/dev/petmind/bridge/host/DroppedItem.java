// Generated from the engine's world interface by `cargo xtask bridge`. Do not edit.
package dev.petmind.bridge.host;

import java.util.UUID;

/**
 * What decides who may take a dropped stack.
 *
 * @param thrower Whoever threw it, which can also be a mob.
 * @param reservedFor The only player who can take it.
 * @param collectable False for one that is only for show, as in a shop.
 * @param carried A body that is still in the world carries it.
 */
public record DroppedItem(Position location, UUID thrower, UUID reservedFor, boolean collectable, boolean carried) {}
