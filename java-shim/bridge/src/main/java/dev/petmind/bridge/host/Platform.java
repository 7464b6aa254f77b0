package dev.petmind.bridge.host;

import java.util.List;
import java.util.UUID;

/** The server itself: its console, its lists of names, and the other plugins. */
public interface Platform {
    /** The lists of names that the game defines. */
    enum Catalog { BIOME, BLOCK, EFFECT, ITEM, MOB, PARTICLE }

    /** A pet, as other plugins are told of it. */
    record PetFacts(UUID id, String species, String variant) {}

    void log(boolean warning, String text);

    List<String> names(Catalog catalog);

    /** False when another plugin cancelled it. {@code owner} is null for a wild pet. */
    boolean announceSpawn(PetFacts pet, UUID owner, Place at);

    /** False when another plugin cancelled it. */
    boolean announceTame(PetFacts pet, UUID player, UUID body);

    void announceReload();
}
