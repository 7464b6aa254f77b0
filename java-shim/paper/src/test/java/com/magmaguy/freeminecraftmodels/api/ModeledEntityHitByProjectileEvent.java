package com.magmaguy.freeminecraftmodels.api;

import com.magmaguy.freeminecraftmodels.customentity.DynamicEntity;

/** A stand-in for the class of this name. */
public final class ModeledEntityHitByProjectileEvent extends StandInEvent {
    public ModeledEntityHitByProjectileEvent(DynamicEntity model) {
        super(model);
    }
}
