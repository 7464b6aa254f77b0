package dev.petmind.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.magmaguy.freeminecraftmodels.api.ModeledEntityRightClickEvent;
import com.magmaguy.freeminecraftmodels.customentity.DynamicEntity;
import dev.petmind.paper.rig.Mocks;
import dev.petmind.paper.rig.Stage;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.bukkit.Location;
import org.bukkit.block.BlockFace;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Snowball;
import org.bukkit.entity.Zombie;
import org.bukkit.event.block.Action;
import org.bukkit.event.block.BlockBreakEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.ProjectileLaunchEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.plugin.Plugin;
import org.bukkit.util.Vector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mockbukkit.mockbukkit.entity.EntityMock;
import org.mockbukkit.mockbukkit.entity.PlayerMock;
import org.mockbukkit.mockbukkit.entity.SnowballMock;

/** What FreeMinecraftModels does to a mob with a model: shown on an ordinary mob, and then tried on a pet. */
class ModelQuirksTest extends ModelCase {
    private DynamicEntity ordinary() {
        Zombie mob = stage.world.add(Zombie.class, 40.5);
        mob.setVisibleByDefault(false);
        return DynamicEntity.createWithInvisibility("boss", mob);
    }

    private DynamicEntity pet(String species) {
        return DynamicEntity.ALL.get(stage.give(ann, species));
    }

    private void clock(DynamicEntity model) {
        Plugin renderer = stage.server.getPluginManager().getPlugin("FreeMinecraftModels");
        CompletableFuture.runAsync(() -> model.tick(renderer), task -> new Thread(task).start()).join();
    }

    private void run(int ticks, DynamicEntity model) {
        for (int i = 0; i < ticks; i++) {
            stage.tick(1);
            clock(model);
        }
    }

    /** Two blocks off, looking over the mob's head and a little to its side. */
    private void lookPast(DynamicEntity model) {
        Location at = model.getUnderlyingEntity().getLocation().add(0.1, 0, -2);
        ann.setLocation(at.setDirection(new Vector(0, 0, 1)));
    }

    private Snowball launch(Location from, Vector velocity) {
        Snowball ball = new SnowballMock(stage.server, UUID.randomUUID());
        ((EntityMock) ball).setLocation(from);
        stage.server.registerEntity((EntityMock) ball);
        ball.setVelocity(velocity);
        ball.setShooter(ann);
        new ProjectileLaunchEvent(ball).callEvent();
        return ball;
    }

    /** The other plugin looks before we do in each tick, which is the harder order. */
    private boolean flies(DynamicEntity through, double from, double speed) {
        Snowball ball = launch(through.getUnderlyingEntity().getLocation().add(0.1, 0.1, -from),
                new Vector(0, 0, speed));
        for (int i = 0; i < 20; i++) {
            hits.catchProjectiles();
            stage.tick(1);
            ((EntityMock) ball).setLocation(ball.getLocation().add(ball.getVelocity()));
        }
        boolean survived = !ball.isDead();
        ball.remove();
        return survived;
    }

    @Test
    void itsClockCanShowAPetToEveryoneAndTheBodyStaysClickable() {
        start("pal");
        DynamicEntity plain = DynamicEntity.createWithInvisibility("boss", stage.world.add(Zombie.class, 9));
        assertThrows(CompletionException.class, () -> clock(plain));
        assertEquals(Set.of(), plain.viewers);

        DynamicEntity pet = pet("pal");
        PlayerMock latecomer = stage.join("Bob");
        clock(pet);

        assertEquals(Set.of(ann, latecomer), pet.viewers);
        assertTrue(ann.canSee(pet.getUnderlyingEntity()) && latecomer.canSee(pet.getUnderlyingEntity()));
    }

    @ParameterizedTest
    @CsvSource({"0, 1.5", "3, 1.5", "30, 3", "31, 3", "2, 0.25", "0, 0"})
    void projectilesFlyThroughAPet(double from, double speed) {
        start("pal");
        assertFalse(flies(ordinary(), from, speed));

        DynamicEntity pet = pet("pal");
        assertTrue(flies(pet, from, speed));
        stage.tick(20);
        assertEquals(2, pet.box.top(), "it can be seen over a wall again");
    }

    @Test
    void blocksBehindAPetCanBeMinedAtAnyScale() {
        start("pal");
        BlockBreakEvent behindMob = new BlockBreakEvent(stage.world.getBlockAt(0, 0, 0), ann);
        DynamicEntity mob = ordinary();
        lookPast(mob);
        assertFalse(behindMob.callEvent());
        mob.remove();

        DynamicEntity pet = pet("pal");
        lookPast(pet);
        assertTrue(new BlockBreakEvent(behindMob.getBlock(), ann).callEvent());
        pet.box.rescale(2);
        assertTrue(new BlockBreakEvent(behindMob.getBlock(), ann).callEvent());
    }

    @Test
    void usingAnItemBesideAPetIsNoClickOnIt() {
        start("pal");
        Runnable use = () ->
                new PlayerInteractEvent(ann, Action.RIGHT_CLICK_AIR, null, null, BlockFace.SELF).callEvent();
        DynamicEntity mob = ordinary();
        lookPast(mob);
        use.run();
        assertEquals(1, mob.rightClicks);
        mob.remove();

        DynamicEntity pet = pet("pal");
        Stage.chat(ann);
        lookPast(pet);
        use.run();
        assertFalse(new ModeledEntityRightClickEvent(ann, pet).callEvent());
        stage.tick(4);
        assertEquals(List.of(), Stage.chat(ann));

        stage.click(ann, pet.getUnderlyingEntity());
        assertEquals(List.of("pal stays here."), Stage.chat(ann));
    }

    @Test
    void onlyAPetThatCanBeHurtFlashesRed() {
        start("pal");
        DynamicEntity owned = pet("pal");
        DynamicEntity wild =
                DynamicEntity.ALL.get(stage.appearing(() -> ann.performCommand("petmind petadmin spawn pal")));
        List<DynamicEntity> models = List.of(ordinary(), wild, owned);

        for (DynamicEntity model : models) {
            Mob mob = (Mob) model.getUnderlyingEntity();
            Mocks.hurt(mob, 1, ann, EntityDamageEvent.DamageCause.ENTITY_ATTACK);
            Mocks.hurt(mob, 1, launch(mob.getLocation(), new Vector()), EntityDamageEvent.DamageCause.PROJECTILE);
        }

        assertEquals(List.of(2, 2, 0), models.stream().map(model -> model.redFlashes).toList());
    }

    private static void dart(DynamicEntity model) {
        EntityMock mob = (EntityMock) model.getUnderlyingEntity();
        mob.setLocation(mob.getLocation().add(0, 10, 0));
        mob.setOnGround(false);
        mob.setVelocity(new Vector(0.5, 0, 0));
    }

    private void hover(DynamicEntity model) {
        dart(model);
        clock(model);
        assertEquals("walk", model.animation);
        model.getUnderlyingEntity().setVelocity(new Vector());
        run(10, model);
    }

    @Test
    void aFlyerThatHoversGoesBackToIdle() {
        stage.write("species/moth.pet.yml", "behaviors: []\n");
        start("moth");
        DynamicEntity mob = ordinary();
        hover(mob);
        assertEquals("walk", mob.animation);

        DynamicEntity pet = pet("moth");
        hover(pet);
        assertEquals("idle", pet.animation);
    }

    @ParameterizedTest
    @CsvSource({"play_animation, idle", "loop_animation, wave"})
    void aModulesAnimationIsNotCutShort(String call, String inTheEnd) {
        stage.species("moth", "if c.pet.position.x > 20 and not waved then waved = true "
                + "c.pet:" + call + "('wave') end");
        start("moth");
        DynamicEntity pet = pet("moth");
        hover(pet);

        EntityMock body = (EntityMock) pet.getUnderlyingEntity();
        body.setLocation(new Location(stage.world, 21, body.getY(), body.getZ()));
        stage.until(() -> "wave".equals(pet.animation));
        run(28, pet);
        assertEquals("wave", pet.animation);
        run(12, pet);
        assertEquals(inTheEnd, pet.animation);
    }
}
