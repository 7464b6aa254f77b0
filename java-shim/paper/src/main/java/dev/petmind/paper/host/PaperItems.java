package dev.petmind.paper.host;

import dev.petmind.bridge.host.DroppedItem;
import dev.petmind.bridge.host.Position;
import dev.petmind.bridge.host.Vec3;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.Registry;
import org.bukkit.Server;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Item;
import org.bukkit.entity.LivingEntity;
import org.bukkit.event.Cancellable;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityPickupItemEvent;
import org.bukkit.event.entity.EntityPortalEvent;
import org.bukkit.event.entity.ItemDespawnEvent;
import org.bukkit.event.entity.ItemMergeEvent;
import org.bukkit.event.inventory.InventoryPickupItemEvent;
import org.bukkit.event.player.PlayerAttemptPickupItemEvent;
import org.bukkit.inventory.ItemStack;
import org.bukkit.util.Vector;

/**
 * Dropped items. Who carries one is known only here, and the item keeps its gravity, its pick-up delay and its data, so
 * it is an ordinary one in every save.
 */
public final class PaperItems implements Listener {
    /** Tells the engine's question from a mob's own attempt. */
    public static final class Question extends EntityPickupItemEvent {
        /** All of the stack remains, or RoseStacker would move some into an allay's inventory. */
        Question(LivingEntity body, Item item) {
            super(body, item, item.getItemStack().getAmount());
        }
    }

    private final Server server;
    private final Worlds worlds;
    private final BodyRegistry registry;
    private final Map<UUID, Body> carriers = new HashMap<>();

    PaperItems(Server server, Worlds worlds, BodyRegistry registry) {
        this.server = server;
        this.worlds = worlds;
        this.registry = registry;
    }

    DroppedItem describe(UUID id) {
        Item item = find(id);
        return item == null ? null : new DroppedItem(worlds.place(item.getLocation()), item.getThrower(),
                item.getOwner(), item.canPlayerPickup() && item.canMobPickup(), isCarried(item));
    }

    boolean askToPickUp(UUID id, int slot) {
        Item item = find(id);
        Body body = registry.present(slot);
        // A listener may take the item for itself and leave the event as it is.
        return item != null && body != null && new Question(body.mob, item).callEvent() && item.isValid();
    }

    boolean isPlain(UUID id) {
        Item item = find(id);
        ItemStack stack = item == null ? null : item.getItemStack();
        return stack != null && Objects.equals(stack.getItemMeta(), ItemStack.of(stack.getType()).getItemMeta());
    }

    boolean consume(UUID id) {
        Item item = find(id);
        if (item == null) {
            return false;
        }
        ItemStack stack = item.getItemStack();
        if (stack.getAmount() > 1) {
            item.setItemStack(stack.asQuantity(stack.getAmount() - 1));
        } else {
            item.remove();
        }
        return true;
    }

    void setCarrier(UUID id, Integer slot) {
        carriers.compute(id, (key, last) -> slot == null ? null : registry.present(slot));
    }

    void setVelocity(UUID id, Vec3 velocity) {
        Item item = find(id);
        if (item != null) {
            item.setVelocity(new Vector(velocity.x(), velocity.y(), velocity.z()));
        }
    }

    /** Never into another world, where the game would make a copy of the entity. */
    boolean teleport(UUID id, Position to) {
        Item item = find(id);
        Location at = worlds.loadedLocation(to);
        return item != null && at != null && item.getWorld().equals(at.getWorld()) && item.teleport(at);
    }

    boolean dropGift(UUID player, String kind, int amount, Position where) {
        Material type = Keys.find(Registry.MATERIAL, kind);
        Location at = worlds.loadedLocation(where);
        if (at == null || type == null || !type.isItem() || type.isAir()) {
            return false;
        }
        ItemStack stack = ItemStack.of(type).asQuantity(Math.min(amount, type.getMaxStackSize()));
        return at.getWorld().dropItem(at, stack, item -> {
            item.setOwner(player);
            item.setCanMobPickup(false);
            item.setVelocity(new Vector());
        }).isValid();
    }

    void clear() {
        carriers.clear();
    }

    private Item find(UUID id) {
        return server.getEntity(id) instanceof Item item && item.isValid() ? item : null;
    }

    private boolean isCarried(Entity item) {
        Body body = carriers.get(item.getUniqueId());
        return body != null && body.isPresent();
    }

    /** Its callers go first, because plugins that stack or collect items do their moving inside these events. */
    private void keep(Cancellable event, Entity item) {
        if (isCarried(item)) {
            event.setCancelled(true);
        }
    }

    @EventHandler(priority = EventPriority.LOWEST)
    void onReach(PlayerAttemptPickupItemEvent event) {
        keep(event, event.getItem());
    }

    @EventHandler(priority = EventPriority.LOWEST)
    void onPickUp(EntityPickupItemEvent event) {
        keep(event, event.getItem());
    }

    @EventHandler(priority = EventPriority.LOWEST)
    void onHopper(InventoryPickupItemEvent event) {
        keep(event, event.getItem());
    }

    @EventHandler(priority = EventPriority.LOWEST)
    void onMerge(ItemMergeEvent event) {
        keep(event, event.getEntity());
        keep(event, event.getTarget());
    }

    @EventHandler(priority = EventPriority.LOWEST)
    void onDespawn(ItemDespawnEvent event) {
        keep(event, event.getEntity());
    }

    @EventHandler(priority = EventPriority.LOWEST)
    void onPortal(EntityPortalEvent event) {
        keep(event, event.getEntity());
    }
}
