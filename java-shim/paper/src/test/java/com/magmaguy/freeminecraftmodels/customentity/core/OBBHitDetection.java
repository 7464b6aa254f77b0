package com.magmaguy.freeminecraftmodels.customentity.core;

import com.magmaguy.freeminecraftmodels.api.ModeledEntityHitByProjectileEvent;
import com.magmaguy.freeminecraftmodels.api.ModeledEntityLeftClickEvent;
import com.magmaguy.freeminecraftmodels.api.ModeledEntityRightClickEvent;
import com.magmaguy.freeminecraftmodels.customentity.DynamicEntity;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.bukkit.Location;
import org.bukkit.entity.Player;
import org.bukkit.entity.Projectile;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.block.BlockBreakEvent;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.ProjectileLaunchEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.util.Vector;

/** A stand-in for the class of this name, whose listeners are registered once models can be shown. */
public final class OBBHitDetection implements Listener {
    public static boolean applyDamage;

    private static final double REACH = 3;

    private final Map<Projectile, Vector> lastSeen = new HashMap<>();

    /** One tick's look at the projectiles. One that meets a box is removed, whatever becomes of the event. */
    public void catchProjectiles() {
        lastSeen.keySet().removeIf(Projectile::isDead);
        lastSeen.replaceAll((projectile, before) -> {
            Vector step = projectile.getLocation().toVector().subtract(before);
            for (DynamicEntity model : DynamicEntity.ALL.values()) {
                if (model.box.touches(projectile.getLocation(), 0.25)
                        || model.box.isOnRay(before, step, step.length())) {
                    new ModeledEntityHitByProjectileEvent(projectile, model).callEvent();
                    projectile.remove();
                }
            }
            return projectile.getLocation().toVector();
        });
    }

    @EventHandler
    void track(ProjectileLaunchEvent event) {
        lastSeen.put(event.getEntity(), event.getLocation().toVector());
    }

    @EventHandler(priority = EventPriority.HIGHEST)
    void shieldBlocks(BlockBreakEvent event) {
        aimedAt(event.getPlayer()).ifPresent(model -> event.setCancelled(true));
    }

    /** The interaction itself goes ahead too. */
    @EventHandler(priority = EventPriority.HIGHEST)
    void raiseClick(PlayerInteractEvent event) {
        aimedAt(event.getPlayer())
                .ifPresent(model -> new ModeledEntityRightClickEvent(event.getPlayer(), model).callEvent());
    }

    @EventHandler(priority = EventPriority.LOWEST)
    void takeOverHits(EntityDamageByEntityEvent event) {
        DynamicEntity model = DynamicEntity.ALL.get(event.getEntity());
        if (model != null && !applyDamage) {
            event.setCancelled(true);
            if (event.getDamager() instanceof Player player) {
                new ModeledEntityLeftClickEvent(player, model).callEvent();
            } else if (event.getDamager() instanceof Projectile projectile) {
                new ModeledEntityHitByProjectileEvent(projectile, model).callEvent();
            }
        }
    }

    @EventHandler(ignoreCancelled = true)
    void onRightClick(ModeledEntityRightClickEvent event) {
        event.getEntity().rightClicks++;
    }

    @EventHandler(ignoreCancelled = true)
    void onLeftClick(ModeledEntityLeftClickEvent event) {
        event.getEntity().redFlashes++;
    }

    @EventHandler(ignoreCancelled = true)
    void onShot(ModeledEntityHitByProjectileEvent event) {
        event.getEntity().redFlashes++;
    }

    private static Optional<DynamicEntity> aimedAt(Player player) {
        Location eyes = player.getEyeLocation();
        return DynamicEntity.ALL.values().stream()
                .filter(model -> model.box.isOnRay(eyes.toVector(), eyes.getDirection(), REACH)).findAny();
    }
}
