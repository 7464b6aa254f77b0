package dev.petmind.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.petmind.paper.rig.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.bukkit.Material;
import org.bukkit.event.inventory.ClickType;
import org.bukkit.event.inventory.InventoryAction;
import org.bukkit.event.inventory.InventoryClickEvent;
import org.bukkit.event.inventory.InventoryDragEvent;
import org.bukkit.event.inventory.InventoryOpenEvent;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.InventoryView;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.ItemMeta;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.mockbukkit.mockbukkit.entity.PlayerMock;

/** The chest menu. */
class MenuTest {
    @RegisterExtension
    final Stage stage = new Stage();

    private PlayerMock ann;
    private Inventory chest;

    @BeforeEach
    void open() {
        stage.start();
        ann = stage.join("Ann");
        stage.give(ann, "pal");
        ann.performCommand("fmm pets");
        chest = ann.getOpenInventory().getTopInventory();
    }

    private InventoryClickEvent click(ClickType type, int rawSlot) {
        InventoryClickEvent event = new InventoryClickEvent(ann.getOpenInventory(), InventoryType.SlotType.CONTAINER,
                rawSlot, type, InventoryAction.UNKNOWN);
        event.callEvent();
        stage.tick(2);
        return event;
    }

    @Test
    void aClickPutsAPetAwayAndBringsItOutInTheSameChest() {
        ItemMeta meta = chest.getItem(0).getItemMeta();
        assertEquals("pal", Stage.plain(meta.displayName()));
        assertTrue(meta.getEnchantmentGlintOverride());

        click(ClickType.LEFT, 0);
        assertEquals(List.of(), stage.bodies());
        assertFalse(chest.getItem(0).getItemMeta().getEnchantmentGlintOverride());

        stage.appearing(() -> click(ClickType.LEFT, 0));
        assertSame(chest, ann.getOpenInventory().getTopInventory());
    }

    @Test
    void twoShiftRightClicksReleaseAndTheNewMenuStillWorks() {
        click(ClickType.SHIFT_RIGHT, 0);
        assertEquals(1, stage.bodies().size());
        click(ClickType.SHIFT_RIGHT, 0);
        assertEquals(List.of(), stage.bodies());

        assertEquals(Material.PAPER, ann.getOpenInventory().getTopInventory().getItem(4).getType());
        assertTrue(click(ClickType.LEFT, 4).isCancelled());
    }

    @Test
    void noClickOrDragMovesAnItemWhateverAnotherPluginSays() {
        stage.on(InventoryClickEvent.class, event -> event.setCancelled(false));
        for (ClickType type : ClickType.values()) {
            for (int slot : new int[] {0, 8, 9, 44, InventoryView.OUTSIDE}) {
                assertTrue(click(type, slot).isCancelled(), type + " on " + slot);
                if (type == ClickType.RIGHT && slot == 0) {
                    // The passport has taken the menu's place.
                    ann.performCommand("fmm pets");
                }
            }
        }
        ItemStack dirt = ItemStack.of(Material.DIRT);
        assertFalse(new InventoryDragEvent(ann.getOpenInventory(), null, dirt, false, Map.of(1, dirt)).callEvent());
    }

    @Test
    void theClicksThatFollowAFirstOneOrMissTheChestMeanNothing() {
        click(ClickType.DOUBLE_CLICK, 0);
        assertEquals(1, stage.bodies().size());
        click(ClickType.LEFT, 9);
        assertEquals(1, stage.bodies().size());
    }

    @Test
    void otherChestsAreLeftAlone() {
        ann.openInventory(stage.server.createInventory(null, 9));
        assertFalse(click(ClickType.LEFT, 0).isCancelled());
        assertEquals(1, stage.bodies().size());
    }

    @Test
    void aMenuThatAnotherPluginKeepsShutIsEmptied() {
        List<Inventory> refused = new ArrayList<>();
        ann.closeInventory();
        stage.tick(1);
        stage.on(InventoryOpenEvent.class, event -> event.setCancelled(refused.add(event.getInventory())));

        ann.performCommand("fmm pets");

        assertTrue(refused.getFirst().isEmpty());
    }

    @Test
    void disablingThePluginClosesAndEmptiesIt() {
        stage.server.getPluginManager().disablePlugin(stage.plugin);
        assertTrue(chest.isEmpty());
        assertNotEquals(InventoryType.CHEST, ann.getOpenInventory().getType());
    }
}
