package dev.petmind.paper.regions;

import dev.petmind.api.PetBodies;
import java.util.UUID;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntitySpawnEvent;
import org.bukkit.plugin.Plugin;

/**
 * Takes back WorldGuard's refusal of one pet's spawn. WorldGuard refuses at the priority HIGH, so the spawn is looked
 * at just before that and just after. What other plugins cancel earlier or later stays cancelled.
 */
public final class SpawnWaiver {
    private UUID pet;
    private EntitySpawnEvent unopposed;

    /** Null withdraws it. */
    public void grant(UUID waived) {
        pet = waived;
    }

    /** Within a priority, listeners run in the order of their registration. */
    public void listen(Plugin owner) {
        owner.getServer().getPluginManager().registerEvents(new After(), owner);
        owner.getServer().getScheduler().runTask(owner,
                () -> owner.getServer().getPluginManager().registerEvents(new Before(), owner));
    }

    /** Registered once all plugins are enabled. */
    private final class Before implements Listener {
        @EventHandler(priority = EventPriority.NORMAL, ignoreCancelled = true)
        void onSpawn(EntitySpawnEvent event) {
            if (pet != null && pet.equals(PetBodies.petId(event.getEntity()).orElse(null))) {
                unopposed = event;
                pet = null;
            }
        }
    }

    /** Registered soon after WorldGuard's own. */
    private final class After implements Listener {
        @EventHandler(priority = EventPriority.HIGH)
        void onSpawn(EntitySpawnEvent event) {
            if (event == unopposed) {
                unopposed = null;
                event.setCancelled(false);
            }
        }
    }
}
