package dev.petmind.paper.host;

import dev.petmind.paper.model.Renderer;
import java.util.ArrayList;
import java.util.List;
import org.bukkit.Location;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Projectile;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.ProjectileLaunchEvent;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.plugin.Plugin;

/** Puts models on bodies, and works round what FreeMinecraftModels does with a mob that wears one. */
public final class Models implements Listener {
    /** Up to this speed, in blocks a tick, it plays idle on the ground. Off the ground it never leaves walk. */
    private static final double IDLE_SPEED = 0.08;
    /** How often hovering bodies and projectiles at rest are looked at, in ticks. */
    private static final int SLOW_TICKS = 5;
    /** How far a body may come towards a projectile between two looks. */
    private static final double MARGIN = 4;
    /** How far above its body a model's box may reach. */
    private static final double HEADROOM = 8;
    /** Bounds the search round a projectile that another plugin has given an absurd speed. */
    private static final double FASTEST = 16;

    private final Plugin plugin;
    private final BodyRegistry registry;
    private final Renderer renderer;
    private final List<Projectile> projectiles = new ArrayList<>();
    private long ticks;

    Models(Plugin plugin, BodyRegistry registry, Renderer renderer) {
        this.plugin = plugin;
        this.registry = registry;
        this.renderer = renderer;
    }

    /** Gives a model to each body that lacks one, now that FreeMinecraftModels has read its files. */
    public void attachAll() {
        registry.forEachPresent(this::attach);
    }

    void attach(Body body) {
        if (body.model == null) {
            body.model = renderer.attach(body.modelName, body.mob, () -> showByException(body.mob));
            if (body.model == null) {
                body.mob.setVisibleByDefault(true);
            }
            body.rename(body.name);
        }
    }

    /**
     * From 2.8 on, its clock hides the body from each new viewer, off the server's thread. Paper throws at that, and
     * no bones are sent. Hiding does nothing to a body that is hidden by default and shown by us.
     */
    private void showByException(Entity mob) {
        mob.setVisibleByDefault(false);
        plugin.getServer().getOnlinePlayers().forEach(player -> player.showEntity(plugin, mob));
    }

    @EventHandler(priority = EventPriority.LOWEST)
    void onJoin(PlayerJoinEvent event) {
        registry.forEachPresent(body -> {
            if (body.model != null) {
                event.getPlayer().showEntity(plugin, body.mob);
            }
        });
    }

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    void onLaunch(ProjectileLaunchEvent event) {
        if (renderer.isInstalled()) {
            projectiles.add(event.getEntity());
            makeWayFor(event.getEntity());
        }
    }

    /** Runs after the engine, whose velocities it reads. */
    public void tick() {
        if (!renderer.isInstalled()) {
            return;
        }
        boolean slow = ++ticks % SLOW_TICKS == 0;
        registry.forEachPresent(body -> {
            if (body.model != null) {
                body.model.tick();
                if (slow && !body.mob.isOnGround() && body.mob.getVelocity().length() <= IDLE_SPEED) {
                    body.model.idle();
                }
            }
        });
        projectiles.removeIf(projectile -> !projectile.isValid());
        for (Projectile projectile : projectiles) {
            if (slow || !projectile.isOnGround()) {
                makeWayFor(projectile);
            }
        }
    }

    /** Looks two moves ahead, since either plugin's task may be the first in a tick. */
    private void makeWayFor(Projectile projectile) {
        if (registry.size() == 0) {
            return;
        }
        double reach = MARGIN + 2 * Math.min(projectile.getVelocity().length(), FASTEST);
        Location at = projectile.getLocation();
        for (Entity entity : at.getWorld().getNearbyEntities(at, reach, reach + HEADROOM, reach)) {
            Body body = registry.of(entity);
            if (body != null && body.model != null) {
                body.model.letProjectilesBy();
            }
        }
    }
}
