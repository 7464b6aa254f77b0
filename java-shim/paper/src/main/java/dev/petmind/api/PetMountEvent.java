package dev.petmind.api;

import java.util.UUID;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.HandlerList;

/** A player is about to mount their pet. */
public final class PetMountEvent extends PetEvent {
    private static final HandlerList HANDLERS = new HandlerList();

    private final Player player;
    private final Entity body;

    public PetMountEvent(UUID petId, String species, String variant, Player player, Entity body) {
        super(petId, species, variant);
        this.player = player;
        this.body = body;
    }

    /** Who would ride it. */
    public Player getPlayer() {
        return player;
    }

    /** The mob that it wears. */
    public Entity getBody() {
        return body;
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }
}
