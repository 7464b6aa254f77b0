package dev.petmind.paper.host;

import org.bukkit.entity.Entity;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityPotionEffectEvent;

/** Learns from the server's events whether a deed went through, which Paper's methods do not say. */
public final class Outcomes implements Listener {
    /** What is being tried. */
    enum Attempt { DAMAGE, ASK, POTION }

    private Attempt attempt;
    private Entity target;
    private boolean allowed;

    Outcomes() {}

    /** Whether {@code deed} fired its event and nobody cancelled it. */
    boolean of(Attempt kind, Entity entity, Runnable deed) {
        attempt = kind;
        target = entity;
        allowed = false;
        try {
            deed.run();
            return allowed;
        } finally {
            attempt = null;
            target = null;
        }
    }

    /** Whether the engine is just now hurting this entity, or asking to. */
    public boolean isHarming(Entity entity) {
        return is(Attempt.DAMAGE, entity) || is(Attempt.ASK, entity);
    }

    /** Whether a damage event for this entity is only a question. */
    public boolean isAsking(Entity entity) {
        return is(Attempt.ASK, entity);
    }

    /** Only at this priority has every other plugin had its say, so the question is also cancelled here. */
    @EventHandler(priority = EventPriority.MONITOR)
    void onDamage(EntityDamageEvent event) {
        if (isHarming(event.getEntity())) {
            allowed |= !event.isCancelled();
            if (attempt == Attempt.ASK) {
                event.setCancelled(true);
            }
        }
    }

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    void onPotion(EntityPotionEffectEvent event) {
        allowed |= is(Attempt.POTION, event.getEntity());
    }

    private boolean is(Attempt kind, Entity entity) {
        return attempt == kind && target.equals(entity);
    }
}
