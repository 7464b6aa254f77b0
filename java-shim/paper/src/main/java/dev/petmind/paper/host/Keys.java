package dev.petmind.paper.host;

import io.papermc.paper.registry.RegistryAccess;
import io.papermc.paper.registry.RegistryKey;
import org.bukkit.Keyed;
import org.bukkit.NamespacedKey;
import org.bukkit.Registry;

/** Between the game's namespaced keys and the engine's names, which leave out {@code minecraft:}. */
public final class Keys {
    private Keys() {}

    public static String name(Keyed thing) {
        NamespacedKey key = thing.getKey();
        return "minecraft".equals(key.getNamespace()) ? key.getKey() : key.toString();
    }

    /** Null when there is none of this name. */
    static <T extends Keyed> T find(Registry<T> registry, String name) {
        NamespacedKey key = name.isEmpty() ? null : NamespacedKey.fromString(name);
        return key == null ? null : registry.get(key);
    }

    static <T extends Keyed> Registry<T> registry(RegistryKey<T> key) {
        return RegistryAccess.registryAccess().getRegistry(key);
    }
}
