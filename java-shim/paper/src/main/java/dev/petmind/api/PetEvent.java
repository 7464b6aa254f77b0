package dev.petmind.api;

import java.util.UUID;
import org.bukkit.event.Cancellable;
import org.bukkit.event.Event;

/** Something is about to happen to a pet, unless it is cancelled. */
public abstract class PetEvent extends Event implements Cancellable {
    private final UUID petId;
    private final String species;
    private final String variant;
    private boolean cancelled;

    PetEvent(UUID petId, String species, String variant) {
        this.petId = petId;
        this.species = species;
        this.variant = variant;
    }

    /** The pet's id, which outlives its bodies and restarts. */
    public UUID getPetId() {
        return petId;
    }

    /** The id of its species. */
    public String getSpecies() {
        return species;
    }

    /** The model name of its variant. */
    public String getVariant() {
        return variant;
    }

    @Override
    public boolean isCancelled() {
        return cancelled;
    }

    @Override
    public void setCancelled(boolean cancel) {
        cancelled = cancel;
    }
}
