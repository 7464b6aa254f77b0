package org.bukkit.inventory.meta;

import java.util.List;
import net.kyori.adventure.text.Component;
import org.bukkit.NamespacedKey;
import org.bukkit.persistence.PersistentDataHolder;

public interface ItemMeta extends PersistentDataHolder {
    default Component displayName() { throw new AssertionError(); }
    default void displayName(Component a) { throw new AssertionError(); }
    void lore(List<? extends Component> a);
    void setEnchantmentGlintOverride(Boolean a);
    void setItemModel(NamespacedKey a);
}
