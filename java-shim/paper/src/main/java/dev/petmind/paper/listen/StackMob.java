package dev.petmind.paper.listen;

import dev.petmind.api.PetBodies;
import dev.petmind.paper.reflect.Reflection;
import java.lang.reflect.Method;
import org.bukkit.entity.Entity;
import org.bukkit.event.Cancellable;
import org.bukkit.event.Event;
import org.bukkit.plugin.Plugin;

/** Keeps the plugin StackMob from merging bodies. It has no mark for that, but asks about each new mob. */
public final class StackMob {
    private static final String EVENT = "uk.antiperson.stackmob.events.StackSpawnEvent";

    private StackMob() {}

    public static void keepOffBodies(Plugin owner) {
        Plugin stacker = owner.getServer().getPluginManager().getPlugin("StackMob");
        if (stacker == null || !stacker.isEnabled()) {
            return;
        }
        try {
            Class<? extends Event> type =
                    Class.forName(EVENT, false, stacker.getClass().getClassLoader()).asSubclass(Event.class);
            Method mob = type.getMethod("getLivingEntity");
            Reflection.listen(owner, type, event -> {
                if (PetBodies.isBody((Entity) Reflection.call(mob, event))) {
                    ((Cancellable) event).setCancelled(true);
                }
            });
        } catch (ReflectiveOperationException | LinkageError mismatch) {
            owner.getLogger().warning("This StackMob may merge pets, because it lacks something that PetMind uses ("
                    + mismatch + "). Add CUSTOM to its reason-blacklist.");
        }
    }
}
