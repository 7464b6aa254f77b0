package dev.petmind.paper.host;

import dev.petmind.bridge.host.Shot;
import dev.petmind.bridge.host.ShotState;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.bukkit.Location;
import org.bukkit.entity.AbstractArrow;
import org.bukkit.entity.Arrow;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LlamaSpit;
import org.bukkit.entity.Projectile;
import org.bukkit.entity.Snowball;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityInteractEvent;
import org.bukkit.event.entity.EntityPortalEvent;
import org.bukkit.event.entity.ProjectileHitEvent;
import org.bukkit.util.Vector;

/** Pets' projectiles. The game only flies them: all that they would do on the way is cancelled. */
public final class PaperProjectiles implements Listener {
    private static final class Flight {
        final Projectile projectile;
        final UUID target;
        boolean hit;

        Flight(Projectile projectile, UUID target) {
            this.projectile = projectile;
            this.target = target;
        }
    }

    private final Worlds worlds;
    private final BodyRegistry registry;
    private final Map<UUID, Flight> flights = new HashMap<>();

    PaperProjectiles(Worlds worlds, BodyRegistry registry) {
        this.worlds = worlds;
        this.registry = registry;
    }

    UUID launch(Shot shot) {
        Body body = registry.present(shot.shooter());
        Location from = worlds.loadedLocation(shot.from());
        if (body == null || from == null) {
            return null;
        }
        Class<? extends Projectile> type = switch (shot.kind()) {
            case ARROW -> Arrow.class;
            case SNOWBALL -> Snowball.class;
            case SPIT -> LlamaSpit.class;
        };
        Projectile projectile = from.getWorld().spawn(from, type, false, made -> prepare(made, body, shot));
        if (!projectile.isValid()) {
            return null;
        }
        flights.put(projectile.getUniqueId(), new Flight(projectile, shot.target()));
        return projectile.getUniqueId();
    }

    private static void prepare(Projectile projectile, Body body, Shot shot) {
        projectile.setPersistent(false);
        projectile.setShooter(body.mob);
        projectile.setVelocity(new Vector(shot.velocityX(), shot.velocityY(), shot.velocityZ()));
        if (projectile instanceof AbstractArrow arrow) {
            arrow.setPickupStatus(AbstractArrow.PickupStatus.DISALLOWED);
        }
    }

    ShotState state(UUID id) {
        Flight flight = flights.get(id);
        if (flight != null && flight.hit) {
            return ShotState.HIT;
        }
        return flight != null && flight.projectile.isValid() ? ShotState.FLYING : ShotState.MISSED;
    }

    void end(UUID id) {
        Flight flight = flights.remove(id);
        if (flight != null) {
            flight.projectile.remove();
        }
    }

    void clear() {
        List.copyOf(flights.keySet()).forEach(this::end);
    }

    /** Whether a pet shot this. */
    public boolean owns(Entity entity) {
        return flights.containsKey(entity.getUniqueId());
    }

    /** Ends a pet's projectile as a hit if this is its target. */
    public void touch(Entity projectile, Entity entity) {
        Flight flight = flights.get(projectile.getUniqueId());
        if (flight == null || !flight.target.equals(entity.getUniqueId())) {
            return;
        }
        Body body = registry.of(entity);
        if (body == null || !body.protection().fromProjectiles()) {
            flight.hit = true;
            projectile.remove();
        }
    }

    /** Cancelled, a hit on a block rings no bell and breaks no pot, and one on an entity lets the projectile fly on. */
    @EventHandler(priority = EventPriority.HIGHEST)
    void onHit(ProjectileHitEvent event) {
        Projectile projectile = event.getEntity();
        if (!owns(projectile)) {
            return;
        }
        if (event.getHitEntity() == null) {
            projectile.remove();
        } else if (!event.isCancelled()) {
            touch(projectile, event.getHitEntity());
        }
        event.setCancelled(true);
    }

    /** Wooden buttons, pressure plates and tripwires. */
    @EventHandler(priority = EventPriority.HIGHEST)
    void onPress(EntityInteractEvent event) {
        if (owns(event.getEntity())) {
            event.setCancelled(true);
        }
    }

    @EventHandler(priority = EventPriority.HIGHEST)
    void onPortal(EntityPortalEvent event) {
        if (owns(event.getEntity())) {
            event.setCancelled(true);
        }
    }
}
