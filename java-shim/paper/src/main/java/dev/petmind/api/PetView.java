package dev.petmind.api;

import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** A pet at one moment. It never changes, and none of its text has colours. Only PetMind implements it. */
public interface PetView {
    /** Outlives its bodies and restarts. */
    UUID id();

    /** The id of its species. */
    String species();

    /** The model name of its variant. */
    String variant();

    /** What players call its variant, such as {@code Moon Jelly}. */
    String speciesName();

    /** The name that it was given. A player may have typed it, so never parse it. */
    Optional<String> name();

    /** What a module shows after its name. */
    Optional<String> label();

    boolean isBaby();

    /** Whether it is brought out. It may still be without a body, as in a region that denies pets. */
    boolean isOut();

    /** Whether it was told to stay. */
    boolean isStaying();

    /** The id of the entity that it wears. */
    Optional<UUID> body();

    double health();

    double maxHealth();

    /** Its persistent memories by name, as text of at most 256 characters each. Empty unless it is out. */
    Map<String, String> memories();
}
