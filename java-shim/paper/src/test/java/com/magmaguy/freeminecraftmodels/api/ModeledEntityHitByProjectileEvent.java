package com.magmaguy.freeminecraftmodels.api;

import com.magmaguy.freeminecraftmodels.customentity.DynamicEntity;
import org.bukkit.entity.Projectile;

/** A stand-in for the class of this name. */
public final class ModeledEntityHitByProjectileEvent extends StandInEvent {
    private final Projectile projectile;

    public ModeledEntityHitByProjectileEvent(Projectile projectile, DynamicEntity model) {
        super(model);
        this.projectile = projectile;
    }

    public Projectile getProjectile() {
        return projectile;
    }
}
