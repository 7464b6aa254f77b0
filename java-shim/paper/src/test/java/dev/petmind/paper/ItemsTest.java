package dev.petmind.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.petmind.paper.rig.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import net.kyori.adventure.text.Component;
import org.bukkit.Material;
import org.bukkit.entity.Item;
import org.bukkit.entity.Mob;
import org.bukkit.event.Event;
import org.bukkit.event.entity.EntityPickupItemEvent;
import org.bukkit.event.entity.EntityPortalEvent;
import org.bukkit.event.entity.ItemDespawnEvent;
import org.bukkit.event.entity.ItemMergeEvent;
import org.bukkit.event.inventory.InventoryPickupItemEvent;
import org.bukkit.event.player.PlayerAttemptPickupItemEvent;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.mockbukkit.mockbukkit.entity.PlayerMock;

/** Modules that carry and give, with the real library. */
class ItemsTest {
    @RegisterExtension
    final Stage stage = new Stage();

    private PlayerMock owner;
    private Mob body;

    private void start(String tick) {
        stage.species("magpie", tick);
        stage.start();
        owner = stage.join("Alex");
        body = stage.give(owner, "magpie");
    }

    private void startGrabbing() {
        start("for _, item in ipairs(c.perception:nearby(4, 'item')) do c.pet:pick_up(item) end");
    }

    private Item drop() {
        return stage.world.dropItem(body.getLocation(), ItemStack.of(Material.STICK, 5), item -> {});
    }

    /** How many of the seven ways to lose an item are open. */
    private long waysToLose(Item item) {
        Item twin = drop();
        List<Event> events = List.of(new PlayerAttemptPickupItemEvent(owner, item, 0),
                new EntityPickupItemEvent(owner, item, 0), new InventoryPickupItemEvent(owner.getInventory(), item),
                new ItemMergeEvent(item, twin), new ItemMergeEvent(twin, item),
                new ItemDespawnEvent(item, item.getLocation()), new EntityPortalEvent(item, item.getLocation(), null));
        twin.remove();
        return events.stream().filter(Event::callEvent).count();
    }

    @Test
    void aCarriedItemIsKeptFromEverythingElseAndIsNotMarked() {
        startGrabbing();
        Item item = drop();
        item.setThrower(owner.getUniqueId());
        int delay = item.getPickupDelay();
        stage.until(() -> waysToLose(item) == 0);
        assertTrue(item.getVelocity().getY() > 0, "it is lifted to the mouth");
        assertEquals(List.of(true, true, delay, true, ItemStack.of(Material.STICK, 5)), List.of(item.hasGravity(),
                item.isPersistent(), item.getPickupDelay(), item.getPersistentDataContainer().isEmpty(),
                item.getItemStack()));

        item.teleport(item.getLocation().add(9, 0, 0));
        stage.until(() -> item.getLocation().distance(body.getLocation()) < 1);
        body.remove();
        assertEquals(7, waysToLose(item));
    }

    @Test
    void whatIsSomeoneElsesOrRefusedStaysWhereItIs() {
        startGrabbing();
        List<Item> items = List.of(drop(), drop(), drop(), drop());
        items.get(0).setThrower(UUID.randomUUID());
        items.get(1).setOwner(UUID.randomUUID());
        items.get(2).setPickupDelay(Short.MAX_VALUE);
        List<Integer> remaining = new ArrayList<>();
        stage.on(EntityPickupItemEvent.class, event -> {
            if (event.getEntity().equals(body) && event.getItem().equals(items.get(3))) {
                remaining.add(event.getRemaining());
                event.setCancelled(true);
            }
        });
        stage.until(() -> remaining.size() > 2);
        assertEquals(5, remaining.getFirst());
        items.forEach(item -> assertEquals(7, waysToLose(item)));
    }

    @Test
    void aPetEatsAPlainStackItemByItemAndLeavesANamedOne() {
        start("c.pet:eat_item(4, { 'STICK' }, 0)");
        Item named = drop();
        ItemStack stack = named.getItemStack();
        stack.editMeta(meta -> meta.displayName(Component.text("Wand")));
        named.setItemStack(stack);
        Item plain = drop();
        List<Integer> amounts = new ArrayList<>();
        stage.on(EntityPickupItemEvent.class, event -> amounts.add(event.getItem().getItemStack().getAmount()));
        stage.until(() -> !plain.isValid());
        stage.tick(3);
        assertEquals(List.of(5, 4, 3, 2, 1), amounts);
        assertEquals(5, named.getItemStack().getAmount());
    }

    @Test
    void aGiftIsOneStackForTheOwner() {
        stage.species("giver", "c.given = c.given or c.pet:gift('cod', 3, 8)");
        start("");
        stage.give(owner, "giver");
        stage.until(() -> !stage.world.getEntitiesByClass(Item.class).isEmpty());
        Item gift = stage.world.getEntitiesByClass(Item.class).iterator().next();
        assertEquals(List.of(ItemStack.of(Material.COD, 3), owner.getUniqueId()),
                List.of(gift.getItemStack(), gift.getOwner()));
    }
}
