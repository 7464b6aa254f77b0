package dev.petmind.api;

import java.util.Optional;
import java.util.UUID;
import org.bukkit.Location;
import org.bukkit.event.Event;
import org.bukkit.event.HandlerList;

/** A pet's body was killed, at most a tick ago. To prevent that, cancel the damage. */
public final class PetDeathEvent extends Event {
    private static final HandlerList HANDLERS = new HandlerList();

    private final UUID petId;
    private final String species;
    private final String variant;
    private final UUID owner;
    private final Location location;
    private final boolean permanent;

    /** {@code owner} is null for a wild pet. */
    public PetDeathEvent(UUID petId, String species, String variant, UUID owner, Location location, boolean permanent) {
        this.petId = petId;
        this.species = species;
        this.variant = variant;
        this.owner = owner;
        this.location = location;
        this.permanent = permanent;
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

    /** Its owner; empty for a wild pet. */
    public Optional<UUID> getOwner() {
        return Optional.ofNullable(owner);
    }

    /** Where it was last seen. Its world is null if that has been unloaded since. */
    public Location getLocation() {
        return location;
    }

    /** Whether the pet is gone. If not, it is put away, and its owner can bring it out again. */
    public boolean isPermanent() {
        return permanent;
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }
}
