package io.papermc.paper.registry;

import org.bukkit.Keyed;
import org.bukkit.Registry;

public interface RegistryAccess {
    <T extends Keyed> Registry<T> getRegistry(RegistryKey<T> a);
    static RegistryAccess registryAccess() { throw new AssertionError(); }
}
