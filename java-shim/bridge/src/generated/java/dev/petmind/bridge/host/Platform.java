// Generated from the engine's world interface by `cargo xtask bridge`. Do not edit.
package dev.petmind.bridge.host;

import java.util.List;
import java.util.UUID;

/** Everything that the engine knows of the game. */
public interface Platform {
    /** Writes one entry to the console. */
    void log(LogLevel level, String text);

    /** The latest warnings and errors on the console that are PetMind's, oldest first. */
    default List<String> recentWarnings() {
        throw new UnsupportedOperationException("this host has no recentWarnings");
    }

    /** The names and versions of the server and of what runs on it, a line each. */
    default List<String> versions() {
        throw new UnsupportedOperationException("this host has no versions");
    }

    /** Every name in a registry. The engine asks once per load. */
    List<String> names(RegistryKind registry);

    /** The key of every sound that the game itself has. With none, sounds are not checked. */
    default List<String> sounds() {
        throw new UnsupportedOperationException("this host has no sounds");
    }

    /** The particles that cannot be shown without a colour, a block or other data. */
    default List<String> particlesWithData() {
        throw new UnsupportedOperationException("this host has no particlesWithData");
    }

    /** Whether anything on this server can make regions. The engine asks at each load, and when the worlds change. */
    default boolean hasRegions() {
        throw new UnsupportedOperationException("this host has no hasRegions");
    }

    /** Whether the regions at a place deny something to a player, or to a stranger when there is no player. */
    default boolean regionDenies(RegionFlag flag, Position at, UUID player) {
        throw new UnsupportedOperationException("this host has no regionDenies");
    }

    /** Lets the next spawn go ahead although a region denies {@code mob-spawning}, if it is of this pet. */
    default void waiveMobSpawning(UUID pet) {
        throw new UnsupportedOperationException("this host has no waiveMobSpawning");
    }

    /** A pet is about to get a body. Can be cancelled. */
    boolean announceSpawn(UUID pet, String species, String variant, UUID owner, Position at);

    /** A player is about to tame a wild pet. Can be cancelled. */
    boolean announceTame(UUID pet, String species, String variant, UUID player, UUID body);

    /** The content was read again. */
    boolean announceReloaded();

    /** Tells other plugins that a player is about to mount a pet; false when one of them cancelled it. */
    default boolean announceMount(UUID pet, String species, String variant, UUID player, UUID body) {
        throw new UnsupportedOperationException("this host has no announceMount");
    }

    /** A player is about to name a pet. True when another plugin cancelled that. */
    default boolean reportNaming(UUID pet, String species, String variant, UUID player, String name) {
        throw new UnsupportedOperationException("this host has no reportNaming");
    }

    /** A player is about to release a pet. True when another plugin cancelled that. */
    default boolean reportRelease(UUID pet, String species, String variant, UUID player) {
        throw new UnsupportedOperationException("this host has no reportRelease");
    }

    /** A pet's body was killed. The answer is ignored. */
    default boolean reportDeath(UUID pet, String species, String variant, UUID owner, Position at, boolean permanent) {
        throw new UnsupportedOperationException("this host has no reportDeath");
    }

    /**
     * Replaces what other plugins see of a player's pets, or takes that away. Only a host that has asked gets these.
     */
    default void showOverview(UUID player, Overview overview) {
        throw new UnsupportedOperationException("this host has no showOverview");
    }

    /**
     * A pet that the host has given is in the store. For an order that was filled before, {@code stored} is the earlier
     * pet.
     */
    default void confirmGift(UUID given, UUID stored) {
        throw new UnsupportedOperationException("this host has no confirmGift");
    }

    /** Keeps incidents of these kinds from now on, and forgets those of any other. At first a host keeps none. */
    default void listen(List<IncidentKind> kinds) {
        throw new UnsupportedOperationException("this host has no listen");
    }

    /** The incidents since the last call, oldest first. The engine asks once a tick, while it listens for any. */
    default List<Incident> takeIncidents() {
        throw new UnsupportedOperationException("this host has no takeIncidents");
    }
}
