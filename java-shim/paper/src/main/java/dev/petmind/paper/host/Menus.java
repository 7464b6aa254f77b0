package dev.petmind.paper.host;

import dev.petmind.bridge.Events;
import dev.petmind.bridge.host.Menu;
import dev.petmind.bridge.host.MenuClick;
import dev.petmind.bridge.host.MenuItem;
import dev.petmind.bridge.host.Span;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.Registry;
import org.bukkit.Server;
import org.bukkit.entity.HumanEntity;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.inventory.ClickType;
import org.bukkit.event.inventory.InventoryClickEvent;
import org.bukkit.event.inventory.InventoryCloseEvent;
import org.bukkit.event.inventory.InventoryDragEvent;
import org.bukkit.event.player.PlayerQuitEvent;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.ItemMeta;

/** Chest menus. While one is open no item moves, in it or in the player's own inventory. */
public final class Menus implements Listener {
    private static final int ROW = 9;
    private static final Set<ClickType> CLICKS =
            Set.of(ClickType.LEFT, ClickType.RIGHT, ClickType.SHIFT_LEFT, ClickType.SHIFT_RIGHT);

    private final Server server;
    private final Events events;
    private final Map<UUID, Open> open = new HashMap<>();
    /** The players whose latest click in a menu was a plain right-click. */
    private final Set<UUID> rightClicked = new HashSet<>();

    private record Open(Inventory chest, List<Span> title) {}

    Menus(Server server, Events events) {
        this.server = server;
        this.events = events;
    }

    /** {@code itemModels} has a key or null for each of the menu's items, or is empty. */
    void show(Player player, Menu menu, List<String> itemModels) {
        UUID id = player.getUniqueId();
        Open current = open.get(id);
        if (menu == null) {
            close(id);
        } else if (current != null && current.title().equals(menu.title())
                && current.chest().getSize() == menu.rows() * ROW) {
            // Opening it anew would move the player's pointer.
            current.chest().setContents(contents(menu, itemModels));
        } else {
            ItemStack[] contents = contents(menu, itemModels);
            close(id);
            Inventory chest = server.createInventory(null, contents.length, Texts.component(menu.title()));
            chest.setContents(contents);
            open.put(id, new Open(chest, menu.title()));
            player.openInventory(chest);
            if (!chest.equals(player.getOpenInventory().getTopInventory())) {
                forget(id);
            }
        }
    }

    boolean wasRightClicked(UUID player) {
        return rightClicked.contains(player);
    }

    /** Once the listeners are gone, an open menu would be a chest of free items. */
    void closeAll() {
        List.copyOf(open.keySet()).forEach(this::close);
    }

    private void close(UUID id) {
        Open menu = open.remove(id);
        if (menu != null) {
            menu.chest().clear();
            Player player = server.getPlayer(id);
            if (player != null) {
                player.closeInventory();
            }
        }
    }

    private void forget(UUID id) {
        Open menu = open.remove(id);
        if (menu != null) {
            menu.chest().clear();
            events.menuClosed(id);
        }
    }

    private static ItemStack[] contents(Menu menu, List<String> itemModels) {
        ItemStack[] contents = new ItemStack[menu.rows() * ROW];
        Iterator<String> models = itemModels.iterator();
        for (MenuItem item : menu.items()) {
            Material kind = Keys.find(Registry.MATERIAL, item.kind());
            ItemStack stack = ItemStack.of(kind != null && kind.isItem() && !kind.isAir() ? kind : Material.PAPER);
            ItemMeta meta = stack.getItemMeta();
            meta.displayName(Texts.component(item.name()));
            meta.lore(item.lore().stream().map(Texts::component).toList());
            meta.setEnchantmentGlintOverride(item.glint());
            String model = models.hasNext() ? models.next() : null;
            if (model != null) {
                meta.setItemModel(NamespacedKey.fromString(model));
            }
            stack.setItemMeta(meta);
            contents[item.slot()] = stack;
        }
        return contents;
    }

    private boolean isMenu(HumanEntity viewer, Inventory top) {
        Open menu = open.get(viewer.getUniqueId());
        return menu != null && menu.chest().equals(top);
    }

    /** Cancelled first, so that sorting plugins keep their hands off. */
    @EventHandler(priority = EventPriority.LOWEST)
    void onClick(InventoryClickEvent event) {
        if (isMenu(event.getWhoClicked(), event.getInventory())) {
            event.setCancelled(true);
            int slot = event.getRawSlot();
            if (slot >= 0 && slot < event.getInventory().getSize() && CLICKS.contains(event.getClick())) {
                boolean shiftRight = event.getClick() == ClickType.SHIFT_RIGHT;
                UUID id = event.getWhoClicked().getUniqueId();
                if (event.getClick() == ClickType.RIGHT) {
                    rightClicked.add(id);
                } else {
                    rightClicked.remove(id);
                }
                events.menuClicked(id, slot, shiftRight ? MenuClick.SHIFT_RIGHT : MenuClick.PLAIN);
            }
        }
    }

    /** And last, in case one of them has allowed it again. */
    @EventHandler(priority = EventPriority.HIGHEST)
    void afterClick(InventoryClickEvent event) {
        if (isMenu(event.getWhoClicked(), event.getInventory())) {
            event.setCancelled(true);
        }
    }

    @EventHandler(priority = EventPriority.HIGHEST)
    void onDrag(InventoryDragEvent event) {
        if (isMenu(event.getWhoClicked(), event.getInventory())) {
            event.setCancelled(true);
        }
    }

    @EventHandler(priority = EventPriority.MONITOR)
    void onClose(InventoryCloseEvent event) {
        if (isMenu(event.getPlayer(), event.getInventory())) {
            forget(event.getPlayer().getUniqueId());
        }
    }

    @EventHandler(priority = EventPriority.LOWEST)
    void onQuit(PlayerQuitEvent event) {
        rightClicked.remove(event.getPlayer().getUniqueId());
        forget(event.getPlayer().getUniqueId());
    }
}
