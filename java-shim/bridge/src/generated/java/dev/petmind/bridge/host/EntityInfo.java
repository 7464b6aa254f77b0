// Generated from the engine's world interface by `cargo xtask bridge`. Do not edit.
package dev.petmind.bridge.host;

import java.util.UUID;

/**
 * An entity as it is now.
 *
 * @param kind Its type, such as {@code zombie}, {@code player} or {@code item}.
 * @param name Its name as plain text.
 * @param living It has health: a player or a mob.
 * @param enemy Bukkit's {@code Enemy}.
 * @param flying A player who is flying.
 * @param op A player who is an operator.
 * @param tamer The player who tamed this ordinary animal.
 * @param item The stack, for a dropped item.
 */
public record EntityInfo(UUID id, String kind, String name, Position location, double width, double height,
        double eyeHeight, double scale, double health, double maxHealth, boolean living, boolean enemy, boolean dead,
        boolean onGround, boolean flying, boolean sneaking, boolean op, UUID tamer, ItemInfo item) {}
