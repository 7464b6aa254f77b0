package com.magmaguy.freeminecraftmodels.customentity.core;

import com.magmaguy.freeminecraftmodels.api.ModeledEntityRightClickEvent;
import com.magmaguy.freeminecraftmodels.customentity.DynamicEntity;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityDamageByEntityEvent;

/** A stand-in for the class of this name, whose listeners are registered once models can be shown. */
public final class OBBHitDetection implements Listener {
    public static boolean applyDamage;

    @EventHandler
    void onClick(ModeledEntityRightClickEvent event) {}

    @EventHandler(priority = EventPriority.LOWEST)
    void takeOverHits(EntityDamageByEntityEvent event) {
        event.setCancelled(!applyDamage && DynamicEntity.ALL.containsKey(event.getEntity()));
    }
}
