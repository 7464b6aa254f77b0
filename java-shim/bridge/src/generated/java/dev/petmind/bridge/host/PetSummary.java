// Generated from the engine's world interface by `cargo xtask bridge`. Do not edit.
package dev.petmind.bridge.host;

import java.util.List;
import java.util.UUID;

/**
 * One pet of an overview. No text in it has colours.
 *
 * @param speciesName What players call its variant.
 * @param name The name that it was given.
 * @param out It is brought out, and its species is loaded.
 * @param body The entity that it wears.
 * @param memories Its persistent memories, while it is out.
 */
public record PetSummary(UUID id, String species, String variant, String speciesName, String name, String label,
        boolean baby, boolean out, boolean staying, UUID body, double health, double maxHealth,
        List<MemorySummary> memories) {}
