package dev.petmind.api;

import java.util.UUID;
import org.bukkit.entity.Player;
import org.bukkit.event.HandlerList;

/** A player is about to name their pet with a name tag. If this is cancelled, they keep the tag. */
public final class PetNameEvent extends PetEvent {
    private static final HandlerList HANDLERS = new HandlerList();

    private final Player player;
    private final String name;

    public PetNameEvent(UUID petId, String species, String variant, Player player, String name) {
        super(petId, species, variant);
        this.player = player;
        this.name = name;
    }

    /** Its owner. */
    public Player getPlayer() {
        return player;
    }

    /** The name as it would be stored. It has passed the server's own rules for names. */
    public String getName() {
        return name;
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }
}
