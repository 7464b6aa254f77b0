package dev.petmind.paper.host;

import org.bukkit.entity.Entity;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityPotionEffectEvent;
import org.bukkit.event.entity.EntityRegainHealthEvent;
import org.bukkit.plugin.Plugin;

/** Learns from the server's events whether a action went through, which Paper's methods do not say. */
public final class ActionResults implements Listener {
    /** What is being tried. */
    enum Attempt { DAMAGE, ASK, HEAL, POTION }

    private final Plugin plugin;
    private Attempt attempt;
    private Entity target;
    private boolean allowed;

    ActionResults(Plugin plugin) {
        this.plugin = plugin;
    }

    /** Whether {@code action} fired its event and nobody cancelled it. */
    boolean of(Attempt kind, Entity entity, Runnable action) {
        // While the plugin is being disabled its listeners are skipped, and a question would be a real hit.
        if (!plugin.isEnabled()) {
            return false;
        }
        attempt = kind;
        target = entity;
        allowed = false;
        try {
            action.run();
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

    /** Notes the answer to a question and cancels it, before the plugins that only watch take it for a hit. */
    public void settleQuestion(EntityDamageEvent event) {
        if (isAsking(event.getEntity())) {
            allowed |= !event.isCancelled();
            event.setCancelled(true);
        }
    }

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    void onDamage(EntityDamageEvent event) {
        allowed |= is(Attempt.DAMAGE, event.getEntity());
        // A question gets here only if another plugin has allowed it again.
        settleQuestion(event);
    }

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    void onPotion(EntityPotionEffectEvent event) {
        allowed |= is(Attempt.POTION, event.getEntity());
    }

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    void onHeal(EntityRegainHealthEvent event) {
        allowed |= is(Attempt.HEAL, event.getEntity());
    }

    private boolean is(Attempt kind, Entity entity) {
        return attempt == kind && target.equals(entity);
    }
}
