// Generated from the engine's world interface by `cargo xtask bridge`. Do not edit.
package dev.petmind.bridge.host;

import java.util.List;
import java.util.UUID;

/**
 * Questions about entities, and actions on them. An action gives false when it was cancelled or the entity is gone.
 */
public interface Entities {
    /** null when no loaded entity has this id. */
    EntityInfo entity(UUID id);

    /**
     * The living entities and dropped items whose boxes reach into the cube of {@code radius} around a place, in brief.
     */
    default List<NearbyEntity> nearbyEntities(Position center, double radius) {
        throw new UnsupportedOperationException("this host has no nearbyEntities");
    }

    /** Those of them that are marked as {@code enemy}, in the same order. */
    default List<NearbyEntity> nearbyEnemies(Position center, double radius) {
        throw new UnsupportedOperationException("this host has no nearbyEnemies");
    }

    /** An entity's velocity as the server has it, in blocks per tick; null when it is gone. */
    default Vec3 velocity(UUID id) {
        throw new UnsupportedOperationException("this host has no velocity");
    }

    /** Whether a mob has been given a name, as with a name tag. */
    default boolean isNameTagged(UUID id) {
        throw new UnsupportedOperationException("this host has no isNameTagged");
    }

    /** The effect of this name that an entity has. */
    PotionInfo potion(UUID id, String effect);

    /** Deals damage through the server's cancellable event, with {@code cause} as the attacker. */
    boolean damage(UUID id, double amount, UUID cause);

    /** Fires that event without hurting, to learn whether harm would be allowed. No event counts as no. */
    boolean askToHarm(UUID id, UUID cause);

    /** Adds health, up to the maximum, through the server's cancellable event. */
    boolean heal(UUID id, double heal);

    /** Adds to its velocity. */
    boolean push(UUID id, Vec3 push);

    boolean addPotion(UUID id, String effect, PotionInfo potion, boolean particles);

    boolean removePotion(UUID id, String effect);

    /** Raises the time for which a living entity counts as freezing, as in powder snow, to at least this. */
    default boolean freeze(UUID id, int ticks) {
        throw new UnsupportedOperationException("this host has no freeze");
    }

    /** Whether this is a dropped stack with no name, enchantment or other data. */
    default boolean isPlainItem(UUID id) {
        throw new UnsupportedOperationException("this host has no isPlainItem");
    }

    /** Destroys one item of a dropped stack; false when the stack is gone. */
    default boolean consumeItem(UUID id) {
        throw new UnsupportedOperationException("this host has no consumeItem");
    }

    /** null unless this is a dropped item in a loaded chunk. */
    default DroppedItem droppedItem(UUID id) {
        throw new UnsupportedOperationException("this host has no droppedItem");
    }

    /** Fires the server's cancellable pick-up event for a body, and takes nothing. */
    default boolean askToPickUp(UUID id, int body) {
        throw new UnsupportedOperationException("this host has no askToPickUp");
    }

    /**
     * Names the body that carries an item. While that body is in the world, nothing else takes the item, and it neither
     * merges, despawns nor enters a portal. This is never saved with the item.
     */
    default void setCarrier(UUID id, Integer body) {
        throw new UnsupportedOperationException("this host has no setCarrier");
    }

    /** Sets a dropped item's movement, in blocks per tick. */
    default void setItemVelocity(UUID id, Vec3 velocity) {
        throw new UnsupportedOperationException("this host has no setItemVelocity");
    }

    /** Moves a dropped item within its world; false when the server refused. */
    default boolean teleportItem(UUID id, Position to) {
        throw new UnsupportedOperationException("this host has no teleportItem");
    }

    /** Drops a new stack, at most a full one, that only this player can take; false when the server refused. */
    default boolean dropGift(UUID player, String kind, int amount, Position at) {
        throw new UnsupportedOperationException("this host has no dropGift");
    }

    /** Launches a projectile and gives its id; null when the server refused. */
    default UUID launch(Shot shot) {
        throw new UnsupportedOperationException("this host has no launch");
    }

    /** What has become of a projectile. */
    default ShotState shotState(UUID id) {
        throw new UnsupportedOperationException("this host has no shotState");
    }

    /** Forgets a projectile, and removes it if it is still flying. */
    default void endShot(UUID id) {
        throw new UnsupportedOperationException("this host has no endShot");
    }
}
