package dev.petmind.live;

import dev.petmind.bridge.Events;
import dev.petmind.bridge.host.Menu;
import dev.petmind.bridge.host.MenuClick;
import dev.petmind.bridge.host.MenuItem;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import net.kyori.adventure.text.Component;
import net.minestom.server.entity.Player;
import net.minestom.server.inventory.AbstractInventory;
import net.minestom.server.inventory.Inventory;
import net.minestom.server.inventory.InventoryType;
import net.minestom.server.inventory.click.Click;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;

/** Chest menus. */
final class Menus {
    private final Events events;
    private final Map<Player, Inventory> open = new HashMap<>();
    private final Map<UUID, Click> lastClicks = new HashMap<>();

    Menus(Events events) {
        this.events = events;
    }

    void show(Player player, Menu menu, List<String> itemModels) {
        if (menu == null) {
            open.remove(player);
            player.closeInventory();
            return;
        }
        Inventory chest = open.get(player);
        InventoryType type = InventoryType.valueOf("CHEST_" + menu.rows() + "_ROW");
        Component title = Texts.component(menu.title());
        if (chest == null || chest.getInventoryType() != type || !chest.getTitle().equals(title)) {
            chest = new Inventory(type, title);
            open.put(player, chest);
        }
        ItemStack[] contents = new ItemStack[type.getSize()];
        Arrays.fill(contents, ItemStack.AIR);
        Iterator<String> models = itemModels.iterator();
        for (MenuItem item : menu.items()) {
            contents[item.slot()] = ItemStack.of(Material.fromKey(item.kind()))
                    .withCustomName(Texts.component(item.name()))
                    .withLore(item.lore().stream().map(Texts::component).toList())
                    .withGlowing(item.glint());
            String model = models.hasNext() ? models.next() : null;
            if (model != null) {
                contents[item.slot()] = contents[item.slot()].withItemModel(model);
            }
        }
        chest.copyContents(contents);
        if (player.getOpenInventory() != chest) {
            player.openInventory(chest);
        }
    }

    void clicked(Player player, AbstractInventory inventory, Click click) {
        if (inventory == open.get(player) && click.slot() >= 0) {
            lastClicks.put(player.getUuid(), click);
            events.menuClicked(player.getUuid(), click.slot(),
                    click instanceof Click.RightShift ? MenuClick.SHIFT_RIGHT : MenuClick.PLAIN);
        }
    }

    boolean wasRightClicked(UUID player) {
        return lastClicks.get(player) instanceof Click.Right;
    }

    void closed(Player player) {
        if (open.remove(player) != null) {
            events.menuClosed(player.getUuid());
        }
    }
}
