package uk.antiperson.stackmob.events;

import com.magmaguy.freeminecraftmodels.api.StandInEvent;
import org.bukkit.entity.LivingEntity;

/** A stand-in for the class of this name. StackMob never merges a mob for which it is cancelled. */
public final class StackSpawnEvent extends StandInEvent {
    private final LivingEntity mob;

    public StackSpawnEvent(LivingEntity mob) {
        super(null);
        this.mob = mob;
    }

    public LivingEntity getLivingEntity() {
        return mob;
    }
}
