package dev.petmind.paper.rig;

import java.util.HashSet;
import java.util.Set;
import org.bukkit.Bukkit;
import org.bukkit.entity.Entity;
import org.bukkit.plugin.Plugin;

/** Which entities a player sees, by Paper's rules: the default holds unless some plugin has asked for the opposite. */
final class Visibility {
    private Visibility() {}

    static boolean canSee(Entity player, Entity entity) {
        return entity.isVisibleByDefault() == exceptions(player, entity).isEmpty();
    }

    /** A call that changes what the player sees fails on any thread but the server's. */
    static boolean set(Entity player, Plugin plugin, Entity entity, boolean visible) {
        boolean before = canSee(player, entity);
        if (visible == entity.isVisibleByDefault()) {
            exceptions(player, entity).remove(plugin);
        } else {
            exceptions(player, entity).add(plugin);
        }
        if (before != canSee(player, entity) && !Bukkit.isPrimaryThread()) {
            throw new IllegalStateException("the entity tracker was changed from another thread");
        }
        return visible;
    }

    static boolean setDefault(Entity entity, boolean visible) {
        if (visible != entity.isVisibleByDefault()) {
            Bukkit.getOnlinePlayers().forEach(player -> exceptions(player, entity).clear());
            Mocks.properties(entity).put("VisibleByDefault", visible);
        }
        return visible;
    }

    @SuppressWarnings("unchecked")
    private static Set<Plugin> exceptions(Entity player, Entity entity) {
        return (Set<Plugin>) Mocks.properties(player).computeIfAbsent("Sees" + entity.getUniqueId(),
                key -> new HashSet<>());
    }
}
