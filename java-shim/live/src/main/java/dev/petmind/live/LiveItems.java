package dev.petmind.live;

import dev.petmind.bridge.host.DroppedItem;
import dev.petmind.bridge.host.Position;
import dev.petmind.bridge.host.Vec3;
import java.util.List;
import java.util.UUID;
import net.minestom.server.ServerFlag;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.ItemEntity;
import net.minestom.server.entity.Player;
import net.minestom.server.instance.Instance;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;

/** Dropped items, which Minestom moves. They never merge or despawn. */
final class LiveItems {
    /** The ticks before a player can take a stack that was thrown, or a gift. */
    private static final int THROW_DELAY = 40;
    private static final int GIFT_DELAY = 10;
    private static final double THROW_SPEED = 0.3;

    /** Minestom's own pick-up goes by the clock, and so is left out. */
    private static final class Drop extends ItemEntity {
        UUID thrower;
        UUID reservedFor;
        int delay;
        Body carrier;

        Drop(ItemStack stack) {
            super(stack);
            setMergeable(false);
            setPickable(false);
        }

        boolean isCarried() {
            return carrier != null && !carrier.isRemoved() && !carrier.isDead();
        }
    }

    private final Instance world;
    private final LiveBodies bodies;

    LiveItems(Instance world, LiveBodies bodies) {
        this.world = world;
        this.bodies = bodies;
    }

    /** Throws a stack from a player's hand along their look, and gives its id. */
    UUID toss(Player player, ItemStack stack) {
        Drop drop = new Drop(stack);
        drop.thrower = player.getUuid();
        drop.delay = THROW_DELAY;
        drop.setInstance(world, player.getPosition().add(0, player.getEyeHeight() - 0.3, 0)).join();
        steer(drop, player.getPosition().direction().mul(THROW_SPEED).add(0, 0.1, 0));
        return drop.getUuid();
    }

    /** Lets players take what lies within the game's reach of them. */
    void tick() {
        for (Entity entity : List.copyOf(world.getEntities())) {
            if (entity instanceof Drop drop && drop.getAliveTicks() >= drop.delay && !drop.isCarried()) {
                world.getPlayers().stream().filter(player -> canTake(player, drop)).findFirst()
                        .filter(player -> player.getInventory().addItemStack(drop.getItemStack()))
                        .ifPresent(player -> drop.remove());
            }
        }
    }

    private static boolean canTake(Player player, Drop drop) {
        Pos apart = drop.getPosition().sub(player.getPosition());
        return (drop.reservedFor == null || drop.reservedFor.equals(player.getUuid()))
                && Math.max(Math.abs(apart.x()), Math.abs(apart.z())) < 1.425 && apart.y() > -0.75 && apart.y() < 2.3;
    }

    DroppedItem describe(UUID id) {
        return world.getEntityByUuid(id) instanceof Drop drop
                ? new DroppedItem(Places.of(drop), drop.thrower, drop.reservedFor, true, drop.isCarried()) : null;
    }

    boolean askToPickUp(UUID id, int slot) {
        return describe(id) != null && bodies.present(slot) != null;
    }

    boolean isPlain(UUID id) {
        return world.getEntityByUuid(id) instanceof Drop drop
                && drop.getItemStack().isSimilar(ItemStack.of(drop.getItemStack().material()));
    }

    boolean consume(UUID id) {
        if (!(world.getEntityByUuid(id) instanceof Drop drop)) {
            return false;
        }
        if (drop.getItemStack().amount() > 1) {
            drop.setItemStack(drop.getItemStack().consume(1));
        } else {
            drop.remove();
        }
        return true;
    }

    void setCarrier(UUID id, Integer slot) {
        if (world.getEntityByUuid(id) instanceof Drop drop) {
            drop.carrier = slot == null ? null : bodies.present(slot);
        }
    }

    void setVelocity(UUID id, Vec3 velocity) {
        if (world.getEntityByUuid(id) instanceof Drop drop) {
            steer(drop, new Vec(velocity.x(), velocity.y(), velocity.z()));
        }
    }

    boolean teleport(UUID id, Position to) {
        if (world.getEntityByUuid(id) instanceof Drop drop) {
            drop.teleport(Places.pos(to)).join();
            return true;
        }
        return false;
    }

    boolean dropGift(UUID player, String kind, int amount, Position at) {
        Material type = Material.fromKey(kind);
        Drop drop = new Drop(ItemStack.of(type, Math.min(amount, type.maxStackSize())));
        drop.reservedFor = player;
        drop.delay = GIFT_DELAY;
        drop.setInstance(world, Places.pos(at)).join();
        return true;
    }

    private static void steer(Drop drop, Vec perTick) {
        drop.setVelocity(perTick.mul(ServerFlag.SERVER_TICKS_PER_SECOND));
    }
}
