package dev.petmind.paper.listen;

import com.destroystokyo.paper.event.entity.EntityZapEvent;
import dev.petmind.api.PetBodies;
import dev.petmind.paper.host.PaperItems;
import org.bukkit.entity.AbstractHorse;
import org.bukkit.entity.Allay;
import org.bukkit.entity.Entity;
import org.bukkit.event.Cancellable;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.block.BlockDispenseArmorEvent;
import org.bukkit.event.block.BlockReceiveGameEvent;
import org.bukkit.event.block.BlockShearEntityEvent;
import org.bukkit.event.block.EntityBlockFormEvent;
import org.bukkit.event.entity.BatToggleSleepEvent;
import org.bukkit.event.entity.EntityChangeBlockEvent;
import org.bukkit.event.entity.EntityCombustEvent;
import org.bukkit.event.entity.EntityDropItemEvent;
import org.bukkit.event.entity.EntityEnterLoveModeEvent;
import org.bukkit.event.entity.EntityEvent;
import org.bukkit.event.entity.EntityInteractEvent;
import org.bukkit.event.entity.EntityMountEvent;
import org.bukkit.event.entity.EntityPickupItemEvent;
import org.bukkit.event.entity.EntityPortalEvent;
import org.bukkit.event.entity.EntityRegainHealthEvent;
import org.bukkit.event.entity.EntityTargetEvent;
import org.bukkit.event.entity.EntityTransformEvent;
import org.bukkit.event.entity.ExplosionPrimeEvent;
import org.bukkit.event.entity.PigZapEvent;
import org.bukkit.event.entity.PlayerLeashEntityEvent;
import org.bukkit.event.entity.SlimeSplitEvent;
import org.bukkit.event.inventory.InventoryOpenEvent;
import org.bukkit.event.vehicle.VehicleEnterEvent;

/** Cancels what the game does with a mob even when it has no AI. */
public final class VanillaUses implements Listener {
    private static void deny(Cancellable event, Entity entity) {
        if (PetBodies.isBody(entity)) {
            event.setCancelled(true);
        }
    }

    /** Eggs, scutes and the like. */
    @EventHandler(priority = EventPriority.HIGHEST)
    void onDrop(EntityDropItemEvent event) {
        deny(event, event.getEntity());
    }

    @EventHandler(priority = EventPriority.HIGHEST)
    void onPickUp(EntityPickupItemEvent event) {
        if (!(event instanceof PaperItems.Question)) {
            deny(event, event.getEntity());
        }
    }

    /** Pressure plates, tripwires, farmland and turtle eggs. */
    @EventHandler(priority = EventPriority.HIGHEST)
    void onStep(EntityInteractEvent event) {
        deny(event, event.getEntity());
    }

    @EventHandler(priority = EventPriority.HIGHEST)
    void onChangeBlock(EntityChangeBlockEvent event) {
        deny(event, event.getEntity());
    }

    /** A snow golem's trail. */
    @EventHandler(priority = EventPriority.HIGHEST)
    void onFormBlock(EntityBlockFormEvent event) {
        deny(event, event.getEntity());
    }

    @EventHandler(priority = EventPriority.HIGHEST)
    void onPortal(EntityPortalEvent event) {
        deny(event, event.getEntity());
    }

    @EventHandler(priority = EventPriority.HIGHEST)
    void onEnterVehicle(VehicleEnterEvent event) {
        deny(event, event.getEntered());
    }

    /** PaperRiders sees to who may mount a body. */
    @EventHandler(priority = EventPriority.HIGHEST)
    void onMount(EntityMountEvent event) {
        deny(event, event.getEntity());
    }

    /** A rider can open a camel's inventory, and whatever they put there would go with the body. */
    @EventHandler(priority = EventPriority.HIGHEST)
    void onOpen(InventoryOpenEvent event) {
        Entity mount = event.getPlayer().getVehicle();
        if (mount != null && mount.equals(event.getInventory().getHolder())) {
            deny(event, mount);
        }
    }

    @EventHandler(priority = EventPriority.HIGHEST)
    void onVibration(BlockReceiveGameEvent event) {
        if (event.getEntity() != null) {
            deny(event, event.getEntity());
        }
    }

    /** Lightning on a villager and on a pig each has a handler list of its own. */
    @EventHandler(priority = EventPriority.HIGHEST)
    void onZap(EntityZapEvent event) {
        deny(event, event.getEntity());
    }

    @EventHandler(priority = EventPriority.HIGHEST)
    void onPigZap(PigZapEvent event) {
        onZap(event);
    }

    /** Drowning, freezing and the like would swap the body for an ordinary mob. */
    @EventHandler(priority = EventPriority.HIGHEST)
    void onTransform(EntityTransformEvent event) {
        deny(event, event.getEntity());
    }

    @EventHandler(priority = EventPriority.HIGHEST)
    void onSplit(SlimeSplitEvent event) {
        // The event's own getEntity has another return type in newer versions.
        deny(event, ((EntityEvent) event).getEntity());
    }

    @EventHandler(priority = EventPriority.HIGHEST)
    void onCombust(EntityCombustEvent event) {
        deny(event, event.getEntity());
    }

    @EventHandler(priority = EventPriority.HIGHEST)
    void onPrime(ExplosionPrimeEvent event) {
        deny(event, event.getEntity());
    }

    @EventHandler(priority = EventPriority.HIGHEST)
    void onLeash(PlayerLeashEntityEvent event) {
        deny(event, event.getEntity());
    }

    @EventHandler(priority = EventPriority.HIGHEST)
    void onDispenserShears(BlockShearEntityEvent event) {
        deny(event, event.getEntity());
    }

    @EventHandler(priority = EventPriority.HIGHEST)
    void onDispenserArmor(BlockDispenseArmorEvent event) {
        deny(event, event.getTargetEntity());
    }

    /** An ordinary animal in love may pick a body as its mate. */
    @EventHandler(priority = EventPriority.HIGHEST)
    void onLove(EntityEnterLoveModeEvent event) {
        deny(event, event.getEntity());
    }

    @EventHandler(priority = EventPriority.HIGHEST)
    void onBatSleep(BatToggleSleepEvent event) {
        if (!event.isAwake()) {
            deny(event, event.getEntity());
        }
    }

    /** An allay heals itself twice a second, and a horse now and then. */
    @EventHandler(priority = EventPriority.HIGHEST)
    void onHeal(EntityRegainHealthEvent event) {
        EntityRegainHealthEvent.RegainReason reason = event.getRegainReason();
        boolean healsItself = event.getEntity() instanceof Allay || event.getEntity() instanceof AbstractHorse;
        if (healsItself && reason != EntityRegainHealthEvent.RegainReason.MAGIC
                && reason != EntityRegainHealthEvent.RegainReason.MAGIC_REGEN) {
            deny(event, event.getEntity());
        }
    }

    @EventHandler(priority = EventPriority.HIGHEST)
    void onTarget(EntityTargetEvent event) {
        deny(event, event.getEntity());
    }
}
