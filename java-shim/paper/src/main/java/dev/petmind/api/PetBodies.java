package dev.petmind.api;

import java.util.Optional;
import java.util.UUID;
import org.bukkit.NamespacedKey;
import org.bukkit.entity.Entity;
import org.bukkit.persistence.PersistentDataType;

/** Tells the mobs that pets wear from ordinary ones. */
public final class PetBodies {
    /** The key in a body's persistent data. It holds the pet's id as a string. */
    public static final NamespacedKey KEY = new NamespacedKey("petmind", "pet");

    /** The scoreboard tag on every body, for selectors such as {@code @e[tag=!petmind]}. */
    public static final String SCOREBOARD_TAG = "petmind";

    private PetBodies() {}

    /** Whether an entity is a pet's body. True already in its spawn event. */
    public static boolean isBody(Entity entity) {
        return entity.getPersistentDataContainer().has(KEY);
    }

    /** The id of the pet that wears an entity. It stays the same when the pet gets a new body. */
    public static Optional<UUID> petId(Entity entity) {
        return Optional.ofNullable(entity.getPersistentDataContainer().get(KEY, PersistentDataType.STRING))
                .map(UUID::fromString);
    }
}
