package dev.petmind.api;

import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.bukkit.Bukkit;

/** Looks at players' pets, and gives new ones. Any thread may call it. Only PetMind implements it. */
public interface Pets {
    /**
     * The service that PetMind registers when it is enabled.
     *
     * @throws IllegalStateException while PetMind is not enabled
     */
    static Pets get() {
        Pets pets = Bukkit.getServicesManager().load(Pets.class);
        if (pets == null) {
            throw new IllegalStateException("PetMind is not enabled. Name it under depend in your plugin.yml.");
        }
        return pets;
    }

    /** A copy, as a rule under a second old. Empty unless the player is on this server, with their pets loaded. */
    Optional<PlayerPets> of(UUID player);

    /** Gives a pet of a random variant. See {@link #give(UUID, String, String, String)}. */
    default CompletableFuture<UUID> give(UUID player, String species) {
        return give(player, species, null, null);
    }

    /**
     * Gives a pet as {@code /petmind givepet} does, to a player who need not be online.
     *
     * @param variant null draws one by weight
     * @param order null, or an id for which only one pet is ever given
     * @return the pet's id, once the store has it; for an order that was filled before, the earlier pet's. It fails
     *     with an {@link IllegalStateException} that says why. The main thread completes it, so must not wait.
     */
    CompletableFuture<UUID> give(UUID player, String species, String variant, String order);
}
