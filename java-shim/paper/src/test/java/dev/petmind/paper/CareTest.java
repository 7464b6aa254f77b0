package dev.petmind.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.petmind.paper.rig.Mocks;
import dev.petmind.paper.rig.Stage;
import java.util.List;
import net.kyori.adventure.inventory.Book;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.entity.Mob;
import org.bukkit.event.entity.EntityRegainHealthEvent;
import org.bukkit.event.inventory.ClickType;
import org.bukkit.event.inventory.InventoryAction;
import org.bukkit.event.inventory.InventoryClickEvent;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.event.world.ChunkLoadEvent;
import org.bukkit.inventory.ItemStack;
import org.bukkit.persistence.PersistentDataType;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.mockbukkit.mockbukkit.entity.PlayerMock;

/** Healing, the passport and importing wild pets, under a newly written config. */
class CareTest {
    @RegisterExtension
    final Stage stage = new Stage();

    private PlayerMock ann;

    @BeforeEach
    void start() {
        stage.start();
        ann = stage.joinAsOp("Ann");
    }

    private Mob hurtPal() {
        Mob pal = stage.give(ann, "pal");
        pal.setHealth(14);
        stage.tick(2);
        ann.getInventory().setItemInMainHand(ItemStack.of(Material.SWEET_BERRIES, 2));
        return pal;
    }

    @Test
    void foodAndRestHealAndTheBarShowsIt() {
        Mob pal = hurtPal();
        assertEquals("|||||||||| 14 / 20", Stage.plain(pal.customName()));

        stage.click(ann, pal);
        assertEquals(18, pal.getHealth());
        assertEquals(1, ann.getInventory().getItemInMainHand().getAmount());

        stage.tick(200);
        assertEquals("|||||||||| 20 / 20", Stage.plain(pal.customName()));
        stage.tick(600);
        assertNull(pal.customName());
    }

    @Test
    void foodIsKeptWhenAnotherPluginRefusesTheHealing() {
        Mob pal = hurtPal();
        stage.on(EntityRegainHealthEvent.class, event -> event.setCancelled(true));

        stage.click(ann, pal);

        assertEquals(14, pal.getHealth());
        assertEquals(2, ann.getInventory().getItemInMainHand().getAmount());
    }

    @Test
    void aRightClickInTheMenuOpensThePassport() {
        stage.give(ann, "pal");
        ann.performCommand("fmm pets");

        new InventoryClickEvent(ann.getOpenInventory(), InventoryType.SlotType.CONTAINER, 0, ClickType.RIGHT,
                InventoryAction.UNKNOWN).callEvent();
        stage.tick(2);

        assertEquals(1, stage.bodies().size());
        Book book = (Book) Mocks.properties(ann).get("Book");
        assertTrue(Stage.plain(book.pages().getFirst()).startsWith("pal\nSpecies: pal\n"));
    }

    @Test
    void aChunksWildPetIsImportedOnce() {
        ann.performCommand("fmm petadmin import wild");
        stage.tick(2);
        stage.world.getChunkAt(3, 0).getPersistentDataContainer().set(new NamespacedKey("freeminecraftmodels",
                "wild_pets"), PersistentDataType.STRING, "pal;pal;false;50.5;5;2.5;50.5;5;2.5");
        Runnable load = () -> new ChunkLoadEvent(stage.world.getChunkAt(3, 0), false).callEvent();

        assertEquals(50.5, stage.appearing(load).getLocation().getX());
        ann.performCommand("fmm petadmin purge");
        load.run();
        stage.tick(60);
        assertEquals(List.of(), stage.bodies());
    }
}
