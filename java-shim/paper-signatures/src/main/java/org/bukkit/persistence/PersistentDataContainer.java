package org.bukkit.persistence;

import io.papermc.paper.persistence.PersistentDataContainerView;
import org.bukkit.NamespacedKey;

public interface PersistentDataContainer extends PersistentDataContainerView {
    <P, C> void set(NamespacedKey a, PersistentDataType<P, C> b, C c);
}
