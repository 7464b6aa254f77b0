package dev.petmind.paper.listen;

import com.destroystokyo.paper.event.entity.EntityAddToWorldEvent;
import dev.petmind.api.PetBodies;
import dev.petmind.paper.host.BodyRegistry;
import java.util.ArrayList;
import java.util.List;
import org.bukkit.World;
import org.bukkit.entity.Entity;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.world.WorldUnloadEvent;

/** Removes tagged mobs that the engine does not know: another plugin's copies, and lost bodies that come back. */
public final class Strays implements Listener {
    private final BodyRegistry registry;
    /** The server refuses to remove an entity while it is being added, so that waits for the next tick. */
    private final List<Entity> suspects = new ArrayList<>();

    public Strays(BodyRegistry registry) {
        this.registry = registry;
    }

    public void suspectAll(List<World> worlds) {
        worlds.forEach(world -> world.getEntities().forEach(this::suspect));
    }

    public void removeSuspects() {
        while (!suspects.isEmpty()) {
            suspects.removeLast().remove();
        }
    }

    @EventHandler(priority = EventPriority.MONITOR)
    void onAdded(EntityAddToWorldEvent event) {
        suspect(event.getEntity());
    }

    /** The entities of an unloaded world stay valid, so its bodies would never count as lost. */
    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    void onUnload(WorldUnloadEvent event) {
        event.getWorld().getEntities().stream().filter(PetBodies::isBody).forEach(Entity::remove);
    }

    private void suspect(Entity entity) {
        if (PetBodies.isBody(entity) && registry.of(entity) == null) {
            suspects.add(entity);
        }
    }
}
