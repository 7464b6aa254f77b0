// Generated from the engine's world interface by `cargo xtask bridge`. Do not edit.
package dev.petmind.bridge.host;

import java.util.UUID;

/**
 * What is cheap to learn of an entity, and enough to tell whether it is wanted.
 *
 * @param kind Its type, such as {@code zombie}, {@code player} or {@code item}.
 * @param living It has health: a player or a mob.
 * @param enemy Bukkit's {@code Enemy}.
 * @param item It is a dropped item.
 */
public record NearbyEntity(UUID id, String kind, double x, double y, double z, double width, double height,
        boolean living, boolean enemy, boolean dead, boolean item) {}
