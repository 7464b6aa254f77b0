package dev.petmind.live;

import dev.petmind.bridge.host.DroppedItem;
import dev.petmind.bridge.host.Entities;
import dev.petmind.bridge.host.EntityInfo;
import dev.petmind.bridge.host.ItemInfo;
import dev.petmind.bridge.host.NearbyEntity;
import dev.petmind.bridge.host.Position;
import dev.petmind.bridge.host.PotionInfo;
import dev.petmind.bridge.host.Shot;
import dev.petmind.bridge.host.ShotState;
import dev.petmind.bridge.host.Vec3;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Consumer;
import net.minestom.server.ServerFlag;
import net.minestom.server.collision.BoundingBox;
import net.minestom.server.component.DataComponents;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.ItemEntity;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.entity.damage.DamageType;
import net.minestom.server.instance.Instance;
import net.minestom.server.potion.Potion;
import net.minestom.server.potion.PotionEffect;
import net.minestom.server.potion.TimedPotion;

/** Players, bodies, items and mobs that stand still. Nothing cancels what is done to them. */
final class LiveEntities implements Entities {
    private final Instance world;
    private final DamageReports damage;
    private final LiveItems items;
    private final LiveProjectiles projectiles;

    LiveEntities(Instance world, DamageReports damage, LiveItems items) {
        this.items = items;
        projectiles = new LiveProjectiles(world);
        this.world = world;
        this.damage = damage;
    }

    @Override
    public EntityInfo entity(UUID id) {
        Entity entity = world.getEntityByUuid(id);
        if (entity instanceof ItemEntity item) {
            return describe(item);
        }
        return entity instanceof LivingEntity living ? describe(living) : null;
    }

    @Override
    public List<NearbyEntity> nearbyEnemies(Position center, double radius) {
        return nearbyEntities(center, radius).stream().filter(NearbyEntity::enemy).toList();
    }

    @Override
    public List<NearbyEntity> nearbyEntities(Position center, double radius) {
        return world.getEntities().stream()
                .map(entity -> entity(entity.getUuid()))
                .filter(Objects::nonNull)
                .map(it -> new NearbyEntity(it.id(), it.kind(), it.location().x(), it.location().y(), it.location().z(),
                        it.width(), it.height(), it.living(), it.enemy(), it.dead(), it.item() != null))
                .filter(it -> Math.abs(it.x() - center.x()) < radius + it.width() / 2
                        && Math.abs(it.y() + it.height() / 2 - center.y()) < radius + it.height() / 2
                        && Math.abs(it.z() - center.z()) < radius + it.width() / 2)
                .toList();
    }

    @Override
    public Vec3 velocity(UUID id) {
        Entity entity = world.getEntityByUuid(id);
        if (entity == null) {
            return null;
        }
        var velocity = entity instanceof Body body
                ? body.motion.velocity()
                : entity.getVelocity().div(ServerFlag.SERVER_TICKS_PER_SECOND);
        return new Vec3(velocity.x(), velocity.y(), velocity.z());
    }

    @Override
    public boolean isNameTagged(UUID id) {
        LivingEntity entity = alive(id);
        return entity != null && entity.get(DataComponents.CUSTOM_NAME) != null;
    }

    @Override
    public PotionInfo potion(UUID id, String effect) {
        LivingEntity entity = alive(id);
        TimedPotion active = entity == null ? null : entity.getEffect(PotionEffect.fromKey(effect));
        if (active == null) {
            return null;
        }
        int ticks = active.potion().duration();
        long spent = entity.getAliveTicks() - active.startingTicks();
        return new PotionInfo(ticks < 0 ? -1 : (int) (ticks - spent), active.potion().amplifier());
    }

    @Override
    public boolean damage(UUID id, double amount, UUID cause) {
        LivingEntity victim = alive(id);
        boolean hurt = askToHarm(id, cause) && victim.damage(DamageType.MOB_ATTACK, (float) amount);
        if (hurt) {
            damage.report(victim, cause, amount);
        }
        return hurt;
    }

    @Override
    public boolean askToHarm(UUID id, UUID cause) {
        if (alive(id) instanceof Body body) {
            boolean byPlayer = cause != null && alive(cause) instanceof Player;
            return !(byPlayer ? body.protection.fromPlayers() : body.protection.fromTheRest());
        }
        return alive(id) != null;
    }

    @Override
    public boolean heal(UUID id, double amount) {
        return with(id, entity -> entity.setHealth(
                (float) Math.min(entity.getHealth() + amount, entity.getAttributeValue(Attribute.MAX_HEALTH))));
    }

    @Override
    public boolean push(UUID id, Vec3 by) {
        if (world.getEntityByUuid(id) instanceof ItemEntity item) {
            Vec push = new Vec(by.x(), by.y(), by.z()).mul(ServerFlag.SERVER_TICKS_PER_SECOND);
            item.setVelocity(item.getVelocity().add(push));
            return true;
        }
        return with(id, entity -> {
            if (entity instanceof Body body) {
                body.steer(body.motion.velocity().add(by.x(), by.y(), by.z()));
            } else {
                int ticks = ServerFlag.SERVER_TICKS_PER_SECOND;
                entity.setVelocity(entity.getVelocity().add(by.x() * ticks, by.y() * ticks, by.z() * ticks));
            }
        });
    }

    @Override
    public boolean addPotion(UUID id, String effect, PotionInfo potion, boolean particles) {
        int flags = Potion.ICON_FLAG | (particles ? Potion.PARTICLES_FLAG : 0);
        return with(id, entity ->
                entity.addEffect(new Potion(PotionEffect.fromKey(effect), potion.amplifier(), potion.ticks(), flags)));
    }

    @Override
    public boolean removePotion(UUID id, String effect) {
        return with(id, entity -> entity.removeEffect(PotionEffect.fromKey(effect)));
    }

    @Override
    public boolean freeze(UUID id, int ticks) {
        return with(id, entity ->
                entity.getEntityMeta().setTickFrozen(Math.max(entity.getEntityMeta().getTickFrozen(), ticks)));
    }

    @Override
    public boolean isPlainItem(UUID id) {
        return items.isPlain(id);
    }

    @Override
    public boolean consumeItem(UUID id) {
        return items.consume(id);
    }

    @Override
    public DroppedItem droppedItem(UUID id) {
        return items.describe(id);
    }

    @Override
    public boolean askToPickUp(UUID id, int body) {
        return items.askToPickUp(id, body);
    }

    @Override
    public void setCarrier(UUID id, Integer body) {
        items.setCarrier(id, body);
    }

    @Override
    public void setItemVelocity(UUID id, Vec3 velocity) {
        items.setVelocity(id, velocity);
    }

    @Override
    public boolean teleportItem(UUID id, Position to) {
        return items.teleport(id, to);
    }

    @Override
    public boolean dropGift(UUID player, String kind, int amount, Position at) {
        return items.dropGift(player, kind, amount, at);
    }

    @Override
    public UUID launch(Shot shot) {
        return projectiles.launch(shot);
    }

    @Override
    public ShotState shotState(UUID id) {
        return projectiles.state(id);
    }

    @Override
    public void endShot(UUID id) {
        projectiles.end(id);
    }

    private LivingEntity alive(UUID id) {
        return world.getEntityByUuid(id) instanceof LivingEntity entity && !entity.isDead() ? entity : null;
    }

    private boolean with(UUID id, Consumer<LivingEntity> change) {
        LivingEntity entity = alive(id);
        if (entity != null) {
            change.accept(entity);
        }
        return entity != null;
    }

    private static EntityInfo describe(ItemEntity item) {
        String kind = item.getItemStack().material().key().value();
        BoundingBox box = item.getBoundingBox();
        return new EntityInfo(item.getUuid(), "item", kind, Places.of(item), box.width(), box.height(), box.height(), 1,
                0, 0, false, false, false, item.isOnGround(), false, false, false, null,
                new ItemInfo(kind, item.getItemStack().amount(), null));
    }

    private static EntityInfo describe(LivingEntity entity) {
        Player player = entity instanceof Player human ? human : null;
        String kind = entity.getEntityType().key().value();
        double scale = entity.getAttributeValue(Attribute.SCALE);
        BoundingBox box = entity.getBoundingBox();
        return new EntityInfo(entity.getUuid(), kind, player == null ? kind : player.getUsername(), Places.of(entity),
                box.width() * scale, box.height() * scale, entity.getEyeHeight() * scale, scale,
                entity.getHealth(), entity.getAttributeValue(Attribute.MAX_HEALTH), true, false, entity.isDead(),
                entity.isOnGround(), player != null && player.isFlying(), entity.isSneaking(), player != null,
                null, null);
    }
}
