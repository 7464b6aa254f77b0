package com.magmaguy.freeminecraftmodels.api;

import com.magmaguy.freeminecraftmodels.customentity.DynamicEntity;
import org.bukkit.entity.Player;

/** A stand-in for the class of this name. */
public final class ModeledEntityLeftClickEvent extends StandInEvent {
    private final Player player;

    public ModeledEntityLeftClickEvent(Player player, DynamicEntity model) {
        super(model);
        this.player = player;
    }

    public Player getPlayer() {
        return player;
    }
}
