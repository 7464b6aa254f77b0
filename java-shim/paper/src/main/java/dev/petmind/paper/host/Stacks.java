package dev.petmind.paper.host;

import dev.petmind.bridge.host.ItemInfo;
import net.kyori.adventure.text.Component;
import org.bukkit.inventory.ItemStack;

/** Item stacks as the engine sees them. */
public final class Stacks {
    private Stacks() {}

    /** Null for an empty stack. */
    public static ItemInfo of(ItemStack item) {
        if (item == null || item.getType().isAir() || item.getAmount() <= 0) {
            return null;
        }
        Component name = item.hasItemMeta() ? item.getItemMeta().displayName() : null;
        return new ItemInfo(Keys.name(item.getType()), item.getAmount(), name == null ? null : Texts.plain(name));
    }

    static boolean isOfKind(ItemStack item, String kind) {
        return item != null && item.getAmount() > 0 && Keys.name(item.getType()).equals(kind);
    }
}
