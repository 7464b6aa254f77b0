package dev.petmind.live;

import dev.petmind.bridge.Events;
import dev.petmind.bridge.host.Entities;
import dev.petmind.bridge.host.EntityInfo;
import dev.petmind.bridge.host.NearbyEntity;
import dev.petmind.bridge.host.Position;
import dev.petmind.bridge.host.PotionInfo;
import dev.petmind.bridge.host.Vec3;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import net.minestom.server.ServerFlag;
import net.minestom.server.collision.BoundingBox;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.entity.damage.DamageType;
import net.minestom.server.instance.Instance;
import net.minestom.server.potion.Potion;
import net.minestom.server.potion.PotionEffect;
import net.minestom.server.potion.TimedPotion;

/** Players and bodies, which are all the entities here. Nothing cancels what is done to them. */
final class LiveEntities implements Entities {
    private final Instance world;
    private final Events events;

    LiveEntities(Instance world, Events events) {
        this.world = world;
        this.events = events;
    }

    @Override
    public EntityInfo entity(UUID id) {
        return world.getEntityByUuid(id) instanceof LivingEntity entity ? describe(entity) : null;
    }

    @Override
    public List<NearbyEntity> nearbyEntities(Position center, double radius) {
        return world.getEntities().stream()
                .map(entity -> describe((LivingEntity) entity))
                .map(it -> new NearbyEntity(it.id(), it.kind(), it.location().x(), it.location().y(), it.location().z(),
                        it.width(), it.height(), it.living(), it.enemy(), it.dead(), false))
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
        boolean hurt = askToHarm(id, cause) && alive(id).damage(DamageType.MOB_ATTACK, (float) amount);
        if (hurt) {
            events.hurt(id, cause);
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
