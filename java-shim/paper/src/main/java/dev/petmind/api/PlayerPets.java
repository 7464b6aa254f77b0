package dev.petmind.api;

import java.util.List;
import java.util.OptionalInt;

/** A player's pets and limits at one moment. It never changes. Only PetMind implements it. */
public interface PlayerPets {
    /** All of them, oldest first. */
    List<PetView> all();

    /** Those that are brought out, oldest first. */
    List<PetView> out();

    /** How many the player may own; empty for no limit. A change of rank shows within ten seconds. */
    OptionalInt maxOwned();

    /** How many the player may have out; empty for no limit. */
    OptionalInt maxOut();
}
