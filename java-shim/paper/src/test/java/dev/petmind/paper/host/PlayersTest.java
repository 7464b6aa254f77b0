package dev.petmind.paper.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.petmind.bridge.host.ItemInfo;
import dev.petmind.bridge.host.Players;
import dev.petmind.bridge.host.Span;
import dev.petmind.paper.rig.Stage;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.stream.Stream;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.event.ClickEvent;
import net.kyori.adventure.text.format.TextDecoration;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.inventory.ItemStack;
import org.bukkit.persistence.PersistentDataType;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.mockbukkit.mockbukkit.entity.PlayerMock;

class PlayersTest extends HostCase {
    private PlayerMock ann;
    private UUID id;
    private Players players;

    @BeforeEach
    void join() {
        ann = stage.join("Ann");
        id = ann.getUniqueId();
        players = host.players();
    }

    @Test
    void permissions() {
        ann.addAttachment(stage.other, "pets.max.5", true);
        ann.addAttachment(stage.other, "pets.max.9", false);

        assertEquals(List.of("pets.max.5"), players.permissionsUnder(id, "pets.max."));
        assertEquals(List.of(false, true, false),
                Stream.of("pets.max.5", "pets.max.9", "pets.unset").map(node -> players.isDenied(id, node)).toList());
    }

    @Test
    void language() {
        ann.setLocale(Locale.SIMPLIFIED_CHINESE);

        assertEquals("zh_CN", players.locale(id));
        assertNull(players.locale(UUID.randomUUID()));
    }

    @Test
    void items() {
        ann.getInventory().setItemInMainHand(ItemStack.of(Material.COD, 2));
        ann.getInventory().setItem(20, ItemStack.of(Material.COD, 30));
        assertEquals(32, players.countItems(id, "cod"));

        assertFalse(players.takeHeld(id, "salmon"));
        assertTrue(players.takeHeld(id, "cod"));
        assertEquals(new ItemInfo("cod", 1, null), players.heldItem(id));
        assertTrue(players.takeHeld(id, "cod"));
        assertFalse(players.takeHeld(id, "cod"));
        assertNull(players.heldItem(id));
    }

    @Test
    void persistentDataIsReadOnlyWhenItIsText() {
        ann.getPersistentDataContainer().set(new NamespacedKey("a", "text"), PersistentDataType.STRING, "hello");
        ann.getPersistentDataContainer().set(new NamespacedKey("a", "number"), PersistentDataType.INTEGER, 1);

        assertEquals(Arrays.asList("hello", null, null, null), Stream.of("a:text", "a:number", "a:absent", "Not A Key")
                .map(key -> players.playerData(id, key)).toList());
    }

    @Test
    void textKeepsItsStyleAndIsNeverParsed() {
        players.tell(id, List.of(new Span("<b>&c", 0x55FFFF, true, false, false, false, false, "/fmm answer 1")));
        players.actionBar(id, text("above"));

        Component span = ann.nextComponentMessage().children().getFirst();
        assertEquals("<b>&c", Stage.plain(span));
        assertEquals(0x55FFFF, span.color().value());
        assertTrue(span.hasDecoration(TextDecoration.BOLD));
        assertEquals(ClickEvent.runCommand("/fmm answer 1"), span.clickEvent());
        assertEquals("above", Stage.plain(ann.nextActionBar()));
    }

    @Test
    void someoneWhoHasLeftIsKnownButHasNothing() {
        ann.setOp(true);
        ann.disconnect();

        assertEquals(id, players.knownPlayer("Ann"));
        assertNull(players.knownPlayer("Stranger"));
        assertEquals(List.of(), players.online());
        assertFalse(players.hasPermission(id, "anything"));
        assertEquals(0, players.countItems(id, "cod"));
    }
}
