package dev.petmind.api;

import java.util.Optional;
import java.util.UUID;
import org.bukkit.Location;
import org.bukkit.event.HandlerList;

/** A pet is about to get a body. An owned pet whose spawn is cancelled is kept, and tries again later. */
public final class PetSpawnEvent extends PetEvent {
    private static final HandlerList HANDLERS = new HandlerList();

    private final UUID owner;
    private final Location location;

    /** {@code owner} is null for a wild pet. */
    public PetSpawnEvent(UUID petId, String species, String variant, UUID owner, Location location) {
        super(petId, species, variant);
        this.owner = owner;
        this.location = location;
    }

    /** Its owner; empty for a wild pet. */
    public Optional<UUID> getOwner() {
        return Optional.ofNullable(owner);
    }

    /** Where the body would appear. Changing it has no effect. */
    public Location getLocation() {
        return location;
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }
}
