package org.bukkit;

import java.util.stream.Stream;
import org.bukkit.entity.EntityType;

public interface Registry<T extends Keyed> {
    Registry<EntityType> ENTITY_TYPE = null;
    Registry<Material> MATERIAL = null;
    Registry<Particle> PARTICLE_TYPE = null;
    T get(NamespacedKey a);
    NamespacedKey getKey(T a);
    Stream<T> stream();
}
