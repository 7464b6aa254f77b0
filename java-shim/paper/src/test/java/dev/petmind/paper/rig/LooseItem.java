package dev.petmind.paper.rig;

import java.util.UUID;
import org.bukkit.inventory.ItemStack;
import org.mockbukkit.mockbukkit.ServerMock;
import org.mockbukkit.mockbukkit.entity.ItemMock;

/** A dropped item with the properties that MockBukkit's lacks. */
final class LooseItem extends ItemMock {
    private UUID owner;
    private UUID thrower;
    private boolean forMobs = true;

    LooseItem(ServerMock server, ItemStack stack) {
        super(server, UUID.randomUUID(), stack);
    }

    @Override
    public UUID getOwner() {
        return owner;
    }

    @Override
    public void setOwner(UUID id) {
        owner = id;
    }

    @Override
    public UUID getThrower() {
        return thrower;
    }

    @Override
    public void setThrower(UUID id) {
        thrower = id;
    }

    @Override
    public boolean canMobPickup() {
        return forMobs;
    }

    @Override
    public void setCanMobPickup(boolean can) {
        forMobs = can;
    }

    @Override
    public boolean canPlayerPickup() {
        return getPickupDelay() != Short.MAX_VALUE;
    }
}
