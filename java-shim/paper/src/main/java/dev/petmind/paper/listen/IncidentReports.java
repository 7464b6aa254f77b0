package dev.petmind.paper.listen;

import dev.petmind.bridge.Incidents;
import dev.petmind.bridge.host.IncidentKind;
import dev.petmind.paper.host.Keys;
import dev.petmind.paper.host.PaperHost;
import java.util.UUID;
import org.bukkit.block.Block;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.block.BlockBreakEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDeathEvent;
import org.bukkit.event.player.PlayerDropItemEvent;

/** Describes what modules can hear of, once no plugin can cancel it any more, and only while the engine listens. */
public final class IncidentReports implements Listener {
    private final PaperHost host;
    private final Incidents incidents;

    public IncidentReports(PaperHost host) {
        this.host = host;
        incidents = host.incidents();
    }

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    void onDamage(EntityDamageEvent event) {
        if (!(event.getEntity() instanceof LivingEntity victim) || host.results().isAsking(victim)) {
            return;
        }
        if (incidents.wants(IncidentKind.BODY_HURT) && host.registry().of(victim) != null) {
            report(IncidentKind.BODY_HURT, event);
        }
        if (incidents.wants(IncidentKind.PLAYER_HURT) && victim instanceof Player) {
            report(IncidentKind.PLAYER_HURT, event);
        }
        if (incidents.wants(IncidentKind.PLAYER_ATTACK) && Harm.attacker(event) instanceof Player) {
            report(IncidentKind.PLAYER_ATTACK, event);
        }
    }

    private void report(IncidentKind kind, EntityDamageEvent event) {
        Entity attacker = Harm.attacker(event);
        UUID by = attacker == null ? null : attacker.getUniqueId();
        incidents.damage(kind, by, event.getEntity().getUniqueId(), event.getFinalDamage());
    }

    /** By the fatal damage, and not by {@code getKiller}, which names any player who hit in the last five seconds. */
    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    void onDeath(EntityDeathEvent event) {
        Entity killer = incidents.wants(IncidentKind.KILL) ? event.getDamageSource().getCausingEntity() : null;
        if (killer instanceof Player || killer != null && host.registry().of(killer) != null) {
            incidents.kill(killer.getUniqueId(), event.getEntity().getUniqueId(),
                    Keys.name(event.getEntity().getType()));
        }
    }

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    void onBreak(BlockBreakEvent event) {
        if (incidents.wants(IncidentKind.BLOCK_BREAK)) {
            Block block = event.getBlock();
            incidents.blockBreak(event.getPlayer().getUniqueId(), Keys.name(block.getType()),
                    host.place(block.getLocation()));
        }
    }

    /** The item enters the world after this event, and so before the engine's next tick. */
    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    void onDrop(PlayerDropItemEvent event) {
        if (incidents.wants(IncidentKind.ITEM_DROP)) {
            Player player = event.getPlayer();
            incidents.itemDrop(player.getUniqueId(), event.getItemDrop().getUniqueId(),
                    host.place(player.getLocation()));
        }
    }
}
