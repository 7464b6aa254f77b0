package dev.petmind.api;

import java.util.UUID;
import org.bukkit.entity.Player;
import org.bukkit.event.HandlerList;

/** A player has confirmed that they want to release a pet, which need not be out. */
public final class PetReleaseEvent extends PetEvent {
    private static final HandlerList HANDLERS = new HandlerList();

    private final Player player;

    public PetReleaseEvent(UUID petId, String species, String variant, Player player) {
        super(petId, species, variant);
        this.player = player;
    }

    /** Its owner. */
    public Player getPlayer() {
        return player;
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }
}
