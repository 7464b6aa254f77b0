package dev.petmind.paper.host;

import dev.petmind.paper.model.Renderer;
import dev.petmind.paper.model.fmm.FmmModel;
import dev.petmind.paper.model.fmm.FmmRenderer;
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
    private static final int SECOND = 20;
    /** How far a body may come towards a projectile between two looks. */
    private static final double MARGIN = 4;
    /** How far above its body a model's box may reach. */
    private static final double HEADROOM = 8;
    /** Bounds the search round a projectile that another plugin has given an absurd speed. */
    private static final double FASTEST = 16;

    private final Plugin plugin;
    private final BodyRegistry registry;
    private final FmmRenderer fmm;
    /** Null when it is not installed. */
    private final Renderer betterModel;
    private final List<Projectile> projectiles = new ArrayList<>();
    private long ticks;

    Models(Plugin plugin, BodyRegistry registry, FmmRenderer fmm, Renderer betterModel) {
        this.plugin = plugin;
        this.registry = registry;
        this.fmm = fmm;
        this.betterModel = betterModel;
    }

    /** Gives a model to each body that lacks one, now that FreeMinecraftModels has read its files. */
    public void attachAll() {
        registry.forEachPresent(this::attach);
    }

    /** FreeMinecraftModels goes first, when both have the model. */
    void attach(Body body) {
        if (body.model == null) {
            body.model = fmm.attach(body.modelName, body.mob);
            if (body.model == null) {
                body.mob.setVisibleByDefault(true);
                body.model = betterModel == null ? null : betterModel.attach(body.modelName, body.mob);
            }
            body.rename(body.name);
        }
    }

    /** BetterModel reloads on another thread, and models come and go then. Each body is looked at once a second. */
    private void followBetterModel() {
        for (int slot = (int) (ticks % SECOND); slot < registry.size(); slot += SECOND) {
            Body body = registry.present(slot);
            if (body == null || body.model != null && body.model.keepOn()) {
                continue;
            }
            if (body.model != null) {
                body.model.remove();
            }
            body.model = betterModel.attach(body.modelName, body.mob);
            if (body.model != null) {
                body.model.setName(body.name);
            }
        }
    }

    @EventHandler(priority = EventPriority.LOWEST)
    void onJoin(PlayerJoinEvent event) {
        registry.forEachPresent(body -> {
            if (body.model instanceof FmmModel) {
                event.getPlayer().showEntity(plugin, body.mob);
            }
        });
    }

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    void onLaunch(ProjectileLaunchEvent event) {
        if (fmm.isInstalled()) {
            projectiles.add(event.getEntity());
            makeWayFor(event.getEntity());
        }
    }

    /** Runs after the engine, whose velocities it reads. */
    public void tick() {
        ticks++;
        if (betterModel != null) {
            followBetterModel();
        }
        if (!fmm.isInstalled()) {
            return;
        }
        boolean slow = ticks % SLOW_TICKS == 0;
        registry.forEachPresent(body -> {
            if (body.model instanceof FmmModel model) {
                model.tick();
                if (slow && !body.mob.isOnGround() && body.mob.getVelocity().length() <= IDLE_SPEED) {
                    model.idle();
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
            if (body != null && body.model instanceof FmmModel model) {
                model.letProjectilesBy();
            }
        }
    }
}
