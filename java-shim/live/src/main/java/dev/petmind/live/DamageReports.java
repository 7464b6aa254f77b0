package dev.petmind.live;

import dev.petmind.bridge.Events;
import dev.petmind.bridge.Incidents;
import dev.petmind.bridge.host.IncidentKind;
import java.util.UUID;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.Player;

/** Tells the engine of damage that has been dealt. */
record DamageReports(Events events, Incidents incidents) {
    /** {@code cause} is null for the likes of lava. */
    void report(LivingEntity victim, UUID cause, double amount) {
        UUID id = victim.getUuid();
        Entity attacker = cause == null ? null : victim.getInstance().getEntityByUuid(cause);
        events.hurt(id, cause);
        if (victim instanceof Body) {
            incidents.damage(IncidentKind.BODY_HURT, cause, id, amount);
        }
        if (victim instanceof Player) {
            incidents.damage(IncidentKind.PLAYER_HURT, cause, id, amount);
        }
        if (attacker instanceof Player) {
            incidents.damage(IncidentKind.PLAYER_ATTACK, cause, id, amount);
        }
        if (victim.isDead() && (attacker instanceof Player || attacker instanceof Body)) {
            incidents.kill(cause, id, victim.getEntityType().key().value());
        }
    }
}
