package dev.petmind.paper.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.petmind.bridge.host.BodySpec;
import dev.petmind.bridge.host.Entities;
import dev.petmind.bridge.host.EntityInfo;
import dev.petmind.bridge.host.ItemInfo;
import dev.petmind.bridge.host.NearbyEntity;
import dev.petmind.bridge.host.Position;
import dev.petmind.bridge.host.PotionInfo;
import dev.petmind.bridge.host.Protection;
import dev.petmind.bridge.host.Vec3;
import dev.petmind.paper.listen.VanillaUses;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.bukkit.Material;
import org.bukkit.entity.Cow;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Snowball;
import org.bukkit.entity.Wolf;
import org.bukkit.entity.Zombie;
import org.bukkit.event.Cancellable;
import org.bukkit.event.EventPriority;
import org.bukkit.event.HandlerList;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityPotionEffectEvent;
import org.bukkit.event.entity.EntityRegainHealthEvent;
import org.bukkit.inventory.ItemStack;
import org.bukkit.potion.PotionEffectType;
import org.bukkit.util.Vector;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.mockbukkit.mockbukkit.entity.PlayerMock;

class EntitiesTest extends HostCase {
    private PlayerMock ann;
    private Zombie zombie;
    private UUID id;

    @BeforeEach
    void populate() {
        ann = stage.join("Ann");
        zombie = stage.world.add(Zombie.class, 2);
        id = zombie.getUniqueId();
    }

    @Test
    void describesTheLivingAndDroppedItemsNearby() {
        stage.world.add(Wolf.class, 3).setOwner(ann);
        stage.world.add(Cow.class, 30);
        stage.world.dropItem(ann.getLocation(), ItemStack.of(Material.EGG, 3));
        stage.world.spawn(ann.getLocation(), Snowball.class);
        ann.setSneaking(true);

        List<NearbyEntity> near = host.entities().nearbyEntities(ORIGIN, 8);
        Map<String, EntityInfo> found = near.stream()
                .collect(Collectors.toMap(NearbyEntity::kind, brief -> host.entities().entity(brief.id())));

        assertEquals(Set.of("player", "zombie", "wolf", "item"), found.keySet());
        for (NearbyEntity brief : near) {
            EntityInfo full = found.get(brief.kind());
            Position at = full.location();
            assertEquals(new NearbyEntity(full.id(), full.kind(), at.x(), at.y(), at.z(), full.width(), full.height(),
                    full.living(), full.enemy(), full.dead(), full.item() != null), brief);
        }
        assertEquals(near.stream().filter(NearbyEntity::enemy).toList(), host.entities().nearbyEnemies(ORIGIN, 8));
        assertTrue(found.get("zombie").enemy() && !found.get("wolf").enemy() && found.get("player").sneaking());
        assertEquals(ann.getUniqueId(), found.get("wolf").tamer());
        assertEquals(new ItemInfo("egg", 3, null), found.get("item").item());
        assertNull(host.entities().entity(new UUID(0, 0)));
    }

    @Test
    void damageGoesThroughTheEventWithItsAttacker() {
        List<Entity> attackers = new ArrayList<>();
        stage.on(EntityDamageByEntityEvent.class, event -> event.setCancelled(
                attackers.add(event.getDamager()) && attackers.size() > 1));

        assertTrue(host.entities().damage(id, 4, ann.getUniqueId()));
        assertFalse(host.entities().damage(id, 4, ann.getUniqueId()));
        assertFalse(host.entities().damage(id, 4, new UUID(0, 0)), "an attacker who is gone");

        assertEquals(16, zombie.getHealth());
        assertEquals(List.of(ann, ann), attackers);
    }

    @Test
    void aBodyHurtsWhenTheEngineSaysSo() {
        UUID body = host.bodies().spawn(0,
                new BodySpec(id, "bee", ORIGIN, "bee", null, 1, 5, 5, false, new Protection(false, false, false)));
        assertTrue(host.entities().damage(ann.getUniqueId(), 1, body));
    }

    @Test
    void askingNeverHurtsAndWorksRightAfterAHit() {
        List<EntityDamageEvent> asked = new ArrayList<>();
        stage.on(EntityDamageEvent.class, asked::add);
        assertTrue(host.entities().askToHarm(id, ann.getUniqueId()));
        assertTrue(asked.getFirst().isCancelled());

        zombie.setNoDamageTicks(10);
        assertTrue(host.entities().askToHarm(id, ann.getUniqueId()));
        assertEquals(10, zombie.getNoDamageTicks());
        stage.on(EntityDamageEvent.class, event -> event.setCancelled(true));
        assertFalse(host.entities().askToHarm(id, ann.getUniqueId()));
    }

    @Test
    void aPluginThatOnlyWatchesSeesAQuestionAsCancelled() {
        List<Boolean> cancelled = new ArrayList<>();
        HandlerList.unregisterAll(paper.results());
        stage.server.getPluginManager().registerEvent(EntityDamageEvent.class, new Listener() {}, EventPriority.MONITOR,
                (listener, event) -> cancelled.add(((Cancellable) event).isCancelled()), stage.other);
        stage.server.getPluginManager().registerEvents(paper.results(), stage.other);

        assertTrue(host.entities().askToHarm(id, ann.getUniqueId()));
        assertEquals(List.of(true), cancelled);
    }

    @Test
    void nothingIsHurtOnceOurListenersAreGone() {
        stage.server.getPluginManager().disablePlugin(stage.other);
        assertFalse(host.entities().damage(id, 4, null));
        assertEquals(20, zombie.getHealth());
    }

    @Test
    void potions() {
        Entities entities = host.entities();
        assertTrue(entities.addPotion(id, "slowness", new PotionInfo(60, 1), false));
        assertEquals(new PotionInfo(60, 1), entities.potion(id, "slowness"));
        assertFalse(zombie.getPotionEffect(PotionEffectType.SLOWNESS).hasParticles());
        assertTrue(entities.removePotion(id, "slowness"));
        assertNull(entities.potion(id, "slowness"));

        assertFalse(entities.addPotion(id, "nonsense", new PotionInfo(60, 1), false));
        stage.on(EntityPotionEffectEvent.class, event -> event.setCancelled(true));
        assertFalse(entities.addPotion(id, "slowness", new PotionInfo(60, 1), false));
    }

    @Test
    void healingStopsAtTheMaximumAndRaisesNoDead() {
        zombie.setHealth(15);
        assertTrue(host.entities().heal(id, 100));
        assertEquals(20, zombie.getHealth());
        zombie.setHealth(0);
        assertFalse(host.entities().heal(id, 1));
    }

    @Test
    void otherPluginsCanChangeOrForbidHealing() {
        zombie.setHealth(10);
        stage.on(EntityRegainHealthEvent.class, event -> event.setAmount(event.getAmount() / 2));
        assertTrue(host.entities().heal(id, 4));
        assertEquals(12, zombie.getHealth());

        stage.on(EntityRegainHealthEvent.class, event -> event.setCancelled(true));
        assertFalse(host.entities().heal(id, 4));
        assertEquals(12, zombie.getHealth());
    }

    @Test
    void aModuleCanHealAnAllayThoughItCannotHealItself() {
        stage.server.getPluginManager().registerEvents(new VanillaUses(), stage.other);
        UUID body = host.bodies().spawn(0,
                new BodySpec(id, "allay", ORIGIN, "a", null, 1, 2, 5, false, new Protection(true, true, true)));

        assertTrue(host.entities().heal(body, 1));
        assertEquals(3, host.entities().entity(body).health());
    }

    @Test
    void aPushAddsToTheVelocity() {
        zombie.setVelocity(new Vector(1, 0, 0));
        assertTrue(host.entities().push(id, new Vec3(0.5, 0.25, 0)));
        assertEquals(new Vector(1.5, 0.25, 0), zombie.getVelocity());
        assertEquals(new Vec3(1.5, 0.25, 0), host.entities().velocity(id));
    }

    @Test
    void freezingOnlyEverLengthensTheFreeze() {
        assertTrue(host.entities().freeze(id, 200));
        assertTrue(host.entities().freeze(id, 50));
        assertEquals(200, zombie.getFreezeTicks());
        assertFalse(host.entities().freeze(UUID.randomUUID(), 50));
    }
}
