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

    /** An entity's velocity as the server has it, in blocks per tick; null when it is gone. */
    default Vec3 velocity(UUID id) {
        throw new UnsupportedOperationException("this host has no velocity");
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
}
