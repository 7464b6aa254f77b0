package dev.petmind.paper.listen;

import dev.petmind.api.PetBodies;
import dev.petmind.bridge.Events;
import dev.petmind.bridge.host.Protection;
import dev.petmind.paper.host.ActionResults;
import dev.petmind.paper.host.Body;
import dev.petmind.paper.host.BodyRegistry;
import java.util.Set;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.entity.Projectile;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDeathEvent;
import org.bukkit.event.entity.EntityTargetEvent;
import org.bukkit.event.entity.ProjectileHitEvent;

/** Applies each body's protection, and tells the engine of hits and deaths. */
public final class Harm implements Listener {
    /** What a body suffers only for being steered by the engine, or for being out of its own element. */
    private static final Set<EntityDamageEvent.DamageCause> NEVER_HURTS = Set.of(
            EntityDamageEvent.DamageCause.FALL,
            EntityDamageEvent.DamageCause.DROWNING,
            EntityDamageEvent.DamageCause.DRYOUT,
            EntityDamageEvent.DamageCause.SUFFOCATION,
            EntityDamageEvent.DamageCause.CRAMMING);

    private final BodyRegistry registry;
    private final ActionResults results;
    private final Events events;

    public Harm(BodyRegistry registry, ActionResults results, Events events) {
        this.registry = registry;
        this.results = results;
        this.events = events;
    }

    /** At the highest priority, because FreeMinecraftModels reissues hits at the lowest. */
    @EventHandler(priority = EventPriority.HIGHEST, ignoreCancelled = true)
    void protect(EntityDamageEvent event) {
        Entity attacker = attacker(event);
        // A pufferfish stings by itself. A body hurts only when the engine says so.
        boolean unbidden = attacker != null && PetBodies.isBody(attacker) && !results.isHarming(event.getEntity())
                && event.getCause() != EntityDamageEvent.DamageCause.THORNS;
        Body body = registry.of(event.getEntity());
        if (unbidden || body != null && isSpared(body.protection(), event, attacker)) {
            event.setCancelled(true);
        }
        results.settleQuestion(event);
    }

    private static boolean isSpared(Protection protection, EntityDamageEvent event, Entity attacker) {
        return NEVER_HURTS.contains(event.getCause()) || isSafeFrom(protection, attacker instanceof Player);
    }

    static boolean isSafeFrom(Protection protection, boolean player) {
        return player ? protection.fromPlayers() : protection.fromTheRest();
    }

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    void report(EntityDamageEvent event) {
        if (event.getEntity() instanceof LivingEntity victim && !results.isAsking(victim)) {
            Entity attacker = attacker(event);
            events.hurt(victim.getUniqueId(), attacker == null ? null : attacker.getUniqueId());
        }
    }

    /** Whoever shot the arrow or lit the TNT; null for the likes of lava. */
    static Entity attacker(EntityDamageEvent event) {
        Entity cause = event.getDamageSource().getCausingEntity();
        if (cause == null && event instanceof EntityDamageByEntityEvent hit) {
            cause = hit.getDamager();
        }
        if (cause instanceof Projectile projectile) {
            return projectile.getShooter() instanceof Entity shooter ? shooter : null;
        }
        return cause;
    }

    @EventHandler(priority = EventPriority.HIGHEST)
    void letThrough(ProjectileHitEvent event) {
        Body body = event.getHitEntity() == null ? null : registry.of(event.getHitEntity());
        if (body != null && body.protection().fromProjectiles()) {
            event.setCancelled(true);
        }
    }

    /** A body that mobs cannot hurt would keep them busy for ever. */
    @EventHandler(priority = EventPriority.HIGHEST, ignoreCancelled = true)
    void onTarget(EntityTargetEvent event) {
        Body body = event.getTarget() == null ? null : registry.of(event.getTarget());
        if (body != null && body.protection().fromTheRest()) {
            event.setCancelled(true);
        }
    }

    @EventHandler(priority = EventPriority.HIGHEST)
    void yieldNothing(EntityDeathEvent event) {
        if (PetBodies.isBody(event.getEntity())) {
            event.getDrops().clear();
            event.setDroppedExp(0);
        }
    }

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    void onDeath(EntityDeathEvent event) {
        Body body = registry.of(event.getEntity());
        if (body != null) {
            body.markKilled();
            events.died(body.slot(), event.getEntity().getUniqueId());
        }
    }
}
