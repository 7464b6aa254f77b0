package dev.petmind.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.destroystokyo.paper.event.entity.EntityZapEvent;
import dev.petmind.paper.rig.Mocks;
import dev.petmind.paper.rig.Stage;
import java.util.ArrayList;
import java.util.List;
import org.bukkit.GameEvent;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.damage.DamageSource;
import org.bukkit.damage.DamageType;
import org.bukkit.entity.Animals;
import org.bukkit.entity.Bat;
import org.bukkit.entity.Fox;
import org.bukkit.entity.Item;
import org.bukkit.entity.LightningStrike;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Pig;
import org.bukkit.entity.PigZombie;
import org.bukkit.entity.Slime;
import org.bukkit.entity.Snowball;
import org.bukkit.entity.Vehicle;
import org.bukkit.entity.minecart.RideableMinecart;
import org.bukkit.event.Cancellable;
import org.bukkit.event.Event;
import org.bukkit.event.block.BlockDispenseArmorEvent;
import org.bukkit.event.block.BlockReceiveGameEvent;
import org.bukkit.event.block.BlockShearEntityEvent;
import org.bukkit.event.block.EntityBlockFormEvent;
import org.bukkit.event.entity.BatToggleSleepEvent;
import org.bukkit.event.entity.EntityChangeBlockEvent;
import org.bukkit.event.entity.EntityCombustEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDeathEvent;
import org.bukkit.event.entity.EntityDropItemEvent;
import org.bukkit.event.entity.EntityEnterLoveModeEvent;
import org.bukkit.event.entity.EntityInteractEvent;
import org.bukkit.event.entity.EntityMountEvent;
import org.bukkit.event.entity.EntityPickupItemEvent;
import org.bukkit.event.entity.EntityPortalEvent;
import org.bukkit.event.entity.EntityRegainHealthEvent;
import org.bukkit.event.entity.EntityTargetEvent;
import org.bukkit.event.entity.EntityTransformEvent;
import org.bukkit.event.entity.ExplosionPrimeEvent;
import org.bukkit.event.entity.PigZapEvent;
import org.bukkit.event.entity.PlayerLeashEntityEvent;
import org.bukkit.event.entity.ProjectileHitEvent;
import org.bukkit.event.entity.SlimeSplitEvent;
import org.bukkit.event.player.PlayerInteractAtEntityEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.event.vehicle.VehicleEnterEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.mockbukkit.mockbukkit.entity.PlayerMock;

/** The game can do nothing with a body that it could with the mob. */
class VanillaUsesTest {
    @RegisterExtension
    final Stage stage = new Stage();

    private PlayerMock ann;
    private Mob body;
    private Mob ordinary;

    @BeforeEach
    void start() {
        stage.start();
        ann = stage.joinAsOp("Ann");
        body = stage.give(ann, "pal");
        ordinary = stage.world.add(Fox.class, 3);
    }

    private List<Event> usesOf(Mob mob) {
        Location at = mob.getLocation();
        Block block = stage.world.getBlockAt(0, 4, 0);
        ItemStack egg = ItemStack.of(Material.EGG);
        Item dropped = stage.world.dropItem(at, egg);
        Vehicle cart = stage.world.spawn(at, RideableMinecart.class);
        return List.of(
                new EntityDropItemEvent(mob, dropped),
                new EntityPickupItemEvent(mob, dropped, 0),
                new EntityInteractEvent(mob, block),
                new EntityChangeBlockEvent(mob, block, Material.DIRT.createBlockData()),
                new EntityBlockFormEvent(mob, block, block.getState()),
                new EntityPortalEvent(mob, at, at),
                new VehicleEnterEvent(cart, mob),
                new EntityMountEvent(mob, cart),
                new EntityMountEvent(ann, mob),
                new EntityTransformEvent(mob, List.of(cart), EntityTransformEvent.TransformReason.LIGHTNING),
                new EntityZapEvent(mob, Mocks.proxy(LightningStrike.class, (proxy, method, with) -> null), cart),
                new BlockReceiveGameEvent(GameEvent.STEP, block, mob),
                new EntityCombustEvent(mob, 8f),
                new ExplosionPrimeEvent(mob, 3, false),
                new PlayerLeashEntityEvent(mob, ann, ann, EquipmentSlot.OFF_HAND),
                new BlockShearEntityEvent(block, mob, egg, List.of()),
                new BlockDispenseArmorEvent(block, egg, mob),
                new EntityEnterLoveModeEvent((Animals) mob, null, 600),
                new EntityTargetEvent(mob, ann, EntityTargetEvent.TargetReason.CLOSEST_PLAYER),
                new ProjectileHitEvent(stage.world.spawn(at, Snowball.class), mob, null, null));
    }

    @Test
    void everyUseIsCancelledForABodyAndForNothingElse() {
        usesOf(body).forEach(event -> assertFalse(event.callEvent(), event.getEventName()));
        usesOf(ordinary).forEach(event -> assertTrue(event.callEvent(), event.getEventName()));
    }

    @Test
    void clicksWithEitherHandAreCancelledWhateverAnotherPluginSays() {
        stage.on(PlayerInteractEntityEvent.class, event -> event.setCancelled(false));
        stage.on(PlayerInteractAtEntityEvent.class, event -> event.setCancelled(false));
        assertTrue(stage.click(ann, body).stream().allMatch(Cancellable::isCancelled));
        assertTrue(stage.click(ann, ordinary).stream().noneMatch(Cancellable::isCancelled));
    }

    @Test
    void itYieldsNoLootOrExperience() {
        EntityDeathEvent death = new EntityDeathEvent(body, DamageSource.builder(DamageType.GENERIC).build(),
                new ArrayList<>(List.of(ItemStack.of(Material.EMERALD))), 5);
        death.callEvent();
        body.remove();

        assertEquals(List.of(), death.getDrops());
        assertEquals(0, death.getDroppedExp());
    }

    @Test
    void anOwnedBodyIsHurtByMobsButNotByPlayersOrItsOwnMovement() {
        assertFalse(Mocks.hurt(body, 1, ann, EntityDamageEvent.DamageCause.ENTITY_ATTACK));
        for (String cause : List.of("FALL", "DROWNING", "DRYOUT", "SUFFOCATION", "CRAMMING")) {
            assertFalse(Mocks.hurt(body, 1, null, EntityDamageEvent.DamageCause.valueOf(cause)), cause);
        }
        assertTrue(Mocks.hurt(body, 1, ordinary, EntityDamageEvent.DamageCause.ENTITY_ATTACK));
        assertFalse(body.isCollidable());
    }

    @Test
    void aWildBodyCanBeHitAndShot() {
        ann.setRotation(0, 30);
        Mob wild = stage.appearing(() -> ann.performCommand("fmm petadmin spawn pal"));

        assertTrue(Mocks.hurt(wild, 1, ann, EntityDamageEvent.DamageCause.ENTITY_ATTACK));
        assertTrue(wild.isCollidable());
        assertTrue(new ProjectileHitEvent(stage.world.spawn(ann.getLocation(), Snowball.class), wild, null, null)
                .callEvent());
    }

    @Test
    void inCosmeticModeMobsNeitherHuntNorHurtIt() {
        ann.performCommand("fmm petadmin mode cosmetic");
        stage.tick(5);
        Mob safe = stage.bodies().getFirst();

        assertFalse(Mocks.hurt(safe, 1, null, EntityDamageEvent.DamageCause.LAVA));
        assertFalse(new EntityTargetEvent(ordinary, safe, EntityTargetEvent.TargetReason.CLOSEST_ENTITY).callEvent());
    }

    @Test
    void itHurtsNobodyByItself() {
        assertFalse(Mocks.hurt(ann, 2, body, EntityDamageEvent.DamageCause.ENTITY_ATTACK));
    }

    @Test
    void batsStayAwakeSlimesWholePigsPigsAndAllaysHurt() {
        for (String kind : List.of("bat", "slime", "allay", "pig")) {
            stage.write("species/" + kind + "y.pet.yml", "body: " + kind + "\nbehaviors: []\n");
        }
        stage.appearing(() -> ann.performCommand("fmm reload"));
        PlayerMock bob = stage.join("Bob");

        assertFalse(new BatToggleSleepEvent((Bat) stage.give(bob, "baty"), false).callEvent());
        assertFalse(new SlimeSplitEvent((Slime) stage.give(bob, "slimey"), 2).callEvent());
        LightningStrike bolt = Mocks.proxy(LightningStrike.class, (proxy, method, with) -> null);
        assertFalse(new PigZapEvent((Pig) stage.give(ann, "pigy"), bolt, stage.world.add(PigZombie.class, 9))
                .callEvent());
        Mob allay = stage.give(bob, "allayy");
        assertFalse(new EntityRegainHealthEvent(allay, 1, EntityRegainHealthEvent.RegainReason.CUSTOM).callEvent());
        assertTrue(new EntityRegainHealthEvent(allay, 1, EntityRegainHealthEvent.RegainReason.MAGIC).callEvent());
    }
}
