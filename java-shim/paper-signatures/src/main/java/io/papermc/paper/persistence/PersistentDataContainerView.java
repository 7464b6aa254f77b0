package io.papermc.paper.persistence;

import org.bukkit.NamespacedKey;
import org.bukkit.persistence.PersistentDataType;

public interface PersistentDataContainerView {
    <P, C> C get(NamespacedKey a, PersistentDataType<P, C> b);
    <P, C> boolean has(NamespacedKey a, PersistentDataType<P, C> b);
    boolean has(NamespacedKey a);
}
