package dev.petmind.paper.host;

import dev.petmind.bridge.host.DroppedItem;
import dev.petmind.bridge.host.Entities;
import dev.petmind.bridge.host.EntityInfo;
import dev.petmind.bridge.host.NearbyEntity;
import dev.petmind.bridge.host.Position;
import dev.petmind.bridge.host.PotionInfo;
import dev.petmind.bridge.host.Shot;
import dev.petmind.bridge.host.ShotState;
import dev.petmind.bridge.host.Vec3;
import dev.petmind.paper.model.fmm.FmmRenderer;
import io.papermc.paper.registry.RegistryKey;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;
import org.bukkit.Location;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.attribute.Attribute;
import org.bukkit.entity.Enemy;
import org.bukkit.entity.Entity;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.Item;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.entity.Tameable;
import org.bukkit.event.entity.EntityRegainHealthEvent;
import org.bukkit.potion.PotionEffect;
import org.bukkit.potion.PotionEffectType;
import org.bukkit.util.Vector;

/** Describes entities, and does things to them. */
final class PaperEntities implements Entities {
    private final Server server;
    private final Worlds worlds;
    private final ActionResults results;
    private final FmmRenderer renderer;
    private final PaperItems items;
    private final PaperProjectiles projectiles;

    PaperEntities(Server server, Worlds worlds, ActionResults results, FmmRenderer renderer, PaperItems items,
            PaperProjectiles projectiles) {
        this.server = server;
        this.worlds = worlds;
        this.results = results;
        this.renderer = renderer;
        this.items = items;
        this.projectiles = projectiles;
    }

    @Override
    public EntityInfo entity(UUID id) {
        Entity entity = find(id);
        return entity == null ? null : describe(entity);
    }

    @Override
    public List<NearbyEntity> nearbyEntities(Position center, double radius) {
        return nearby(center, radius, entity -> entity instanceof LivingEntity || entity instanceof Item);
    }

    @Override
    public List<NearbyEntity> nearbyEnemies(Position center, double radius) {
        return nearby(center, radius, entity -> entity instanceof Enemy);
    }

    private List<NearbyEntity> nearby(Position center, double radius, Predicate<Entity> wanted) {
        List<NearbyEntity> found = new ArrayList<>();
        World world = worlds.get(center.world());
        if (world != null) {
            Location at = new Location(world, center.x(), center.y(), center.z());
            for (Entity entity : world.getNearbyEntities(at, radius, radius, radius)) {
                if (wanted.test(entity)) {
                    found.add(new NearbyEntity(entity.getUniqueId(), kind(entity), entity.getX(), entity.getY(),
                            entity.getZ(), entity.getWidth(), entity.getHeight(), entity instanceof LivingEntity,
                            entity instanceof Enemy, entity.isDead(), entity instanceof Item));
                }
            }
        }
        return found;
    }

    @Override
    public Vec3 velocity(UUID id) {
        Entity entity = find(id);
        Vector velocity = entity == null ? null : entity.getVelocity();
        return velocity == null ? null : new Vec3(velocity.getX(), velocity.getY(), velocity.getZ());
    }

    @Override
    public boolean isNameTagged(UUID id) {
        Entity entity = find(id);
        return entity != null && entity.customName() != null;
    }

    @Override
    public PotionInfo potion(UUID id, String effect) {
        LivingEntity entity = alive(id);
        PotionEffectType type = effectType(effect);
        PotionEffect active = entity == null || type == null ? null : entity.getPotionEffect(type);
        return active == null ? null : new PotionInfo(active.getDuration(), active.getAmplifier());
    }

    @Override
    public boolean damage(UUID id, double amount, UUID cause) {
        LivingEntity victim = alive(id);
        return victim != null && hurt(ActionResults.Attempt.DAMAGE, victim, amount, cause);
    }

    @Override
    public boolean askToHarm(UUID id, UUID cause) {
        LivingEntity victim = alive(id);
        if (victim == null) {
            return false;
        }
        // For a moment after a hit no event would fire, and a push or a poison that follows a blow would be refused.
        int immunity = victim.getNoDamageTicks();
        victim.setNoDamageTicks(0);
        try {
            return hurt(ActionResults.Attempt.ASK, victim, 0, cause);
        } finally {
            victim.setNoDamageTicks(immunity);
        }
    }

    private boolean hurt(ActionResults.Attempt attempt, LivingEntity victim, double amount, UUID cause) {
        Entity attacker = cause == null ? null : find(cause);
        // Without its attacker a hit would slip past the plugins that decide by who is attacking.
        if (cause != null && attacker == null) {
            return false;
        }
        return results.of(attempt, victim, () -> renderer.hitDirectly(() -> victim.damage(amount, attacker)));
    }

    @Override
    public boolean heal(UUID id, double amount) {
        LivingEntity entity = alive(id);
        // Not CUSTOM, which is also how an allay heals itself.
        return entity != null && results.of(ActionResults.Attempt.HEAL, entity,
                () -> entity.heal(Math.max(amount, 0), EntityRegainHealthEvent.RegainReason.MAGIC));
    }

    @Override
    public boolean push(UUID id, Vec3 by) {
        Entity entity = find(id);
        if (entity == null || entity.isDead()) {
            return false;
        }
        entity.setVelocity(entity.getVelocity().add(new Vector(by.x(), by.y(), by.z())));
        return true;
    }

    @Override
    public boolean addPotion(UUID id, String effect, PotionInfo potion, boolean particles) {
        LivingEntity entity = alive(id);
        PotionEffectType type = effectType(effect);
        return entity != null && type != null && results.of(ActionResults.Attempt.POTION, entity, () ->
                entity.addPotionEffect(new PotionEffect(type, potion.ticks(), potion.amplifier(),
                        false, particles, true)));
    }

    @Override
    public boolean removePotion(UUID id, String effect) {
        LivingEntity entity = alive(id);
        PotionEffectType type = effectType(effect);
        if (entity == null || type == null) {
            return false;
        }
        entity.removePotionEffect(type);
        return entity.getPotionEffect(type) == null;
    }

    @Override
    public boolean freeze(UUID id, int ticks) {
        LivingEntity entity = alive(id);
        if (entity != null) {
            entity.setFreezeTicks(Math.max(entity.getFreezeTicks(), ticks));
        }
        return entity != null;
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

    private static PotionEffectType effectType(String name) {
        return Keys.find(Keys.registry(RegistryKey.MOB_EFFECT), name);
    }

    /** A player who waits at the death screen is in no world's list of entities. */
    private Entity find(UUID id) {
        Player player = server.getPlayer(id);
        return player != null ? player : server.getEntity(id);
    }

    private LivingEntity alive(UUID id) {
        return find(id) instanceof LivingEntity entity && !entity.isDead() ? entity : null;
    }

    private static String kind(Entity entity) {
        return entity.getType() == EntityType.UNKNOWN ? "unknown" : Keys.name(entity.getType());
    }

    private EntityInfo describe(Entity entity) {
        LivingEntity living = entity instanceof LivingEntity alive ? alive : null;
        Player player = entity instanceof Player human ? human : null;
        return new EntityInfo(
                entity.getUniqueId(),
                kind(entity),
                entity.getName(),
                worlds.place(entity.getLocation()),
                entity.getWidth(),
                entity.getHeight(),
                living == null ? entity.getHeight() : living.getEyeHeight(),
                living == null ? 1 : BodySetup.value(living, Attribute.SCALE, 1),
                living == null ? 0 : living.getHealth(),
                living == null ? 0 : BodySetup.value(living, Attribute.MAX_HEALTH, living.getHealth()),
                living != null,
                entity instanceof Enemy,
                entity.isDead(),
                entity.isOnGround(),
                player != null && player.isFlying(),
                entity.isSneaking(),
                player != null && player.isOp(),
                entity instanceof Tameable animal ? animal.getOwnerUniqueId() : null,
                entity instanceof Item item ? Stacks.of(item.getItemStack()) : null);
    }
}
