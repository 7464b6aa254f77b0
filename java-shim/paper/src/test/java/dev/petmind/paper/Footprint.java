package dev.petmind.paper;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import org.bukkit.event.HandlerList;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.RegisteredListener;

/** Counts the entries of every collection and map that the plugin's own objects hold. */
final class Footprint {
    private Footprint() {}

    static int of(Plugin plugin) {
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        int entries = count(plugin, seen);
        for (RegisteredListener listener : HandlerList.getRegisteredListeners(plugin)) {
            entries += count(listener.getListener(), seen);
        }
        return entries;
    }

    private static int count(Object object, Set<Object> seen) {
        // The cache of block states grows with the kinds of block that pets meet, not with time.
        if (object == null || !seen.add(object) || "BlockShapes".equals(object.getClass().getSimpleName())) {
            return 0;
        }
        if (object instanceof Map<?, ?> map) {
            return count(new ArrayList<>(map.values()), seen);
        }
        if (object instanceof Collection<?> collection) {
            return collection.stream().mapToInt(element -> 1 + count(element, seen)).sum();
        }
        int entries = 0;
        for (Class<?> type = object.getClass(); type != null; type = type.getSuperclass()) {
            if (type.getName().startsWith("dev.petmind.") && !type.getName().contains(".rig.")) {
                for (Field field : type.getDeclaredFields()) {
                    entries += count(valueOf(field, object), seen);
                }
            }
        }
        return entries;
    }

    private static Object valueOf(Field field, Object object) {
        try {
            field.setAccessible(true);
            return field.get(object);
        } catch (IllegalAccessException failure) {
            throw new AssertionError(failure);
        }
    }
}
