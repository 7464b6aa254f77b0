// Generated from the engine's world interface by `cargo xtask bridge`. Do not edit.
package dev.petmind.bridge.host;

/** A list of names that the game defines. */
public enum RegistryKind {
    BIOME,
    BLOCK,
    EFFECT,
    ITEM,
    /** Entity types that are mobs and can be spawned. */
    MOB,
    /** Particles that need no extra data. */
    PARTICLE,
}
