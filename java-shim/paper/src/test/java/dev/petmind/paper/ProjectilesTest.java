package dev.petmind.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.petmind.paper.rig.Stage;
import java.util.List;
import org.bukkit.block.BlockFace;
import org.bukkit.entity.AbstractArrow;
import org.bukkit.entity.Arrow;
import org.bukkit.entity.Cow;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Zombie;
import org.bukkit.event.entity.EntityInteractEvent;
import org.bukkit.event.entity.ProjectileHitEvent;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A module that shoots, with the real library. MockBukkit moves nothing, so the tests fire the hits. */
class ProjectilesTest {
    @RegisterExtension
    final Stage stage = new Stage();

    private Zombie zombie;
    private Arrow arrow;

    @BeforeEach
    void shootOnce() {
        stage.species("archer", "");
        stage.write("pet_behaviors/archer.lua", """
                local shot
                return ai.module { id = 'fmm:pet/archer', revision = 1, behaviors = { ai.behavior {
                    id = 'fmm:pet/archer', controls = { ai.controls.attack },
                    tick = function(c)
                        shot = shot or c.actuator:shoot('arrow', c.perception:nearby(16, 'hostile')[1], 3)
                    end,
                } } }
                """);
        stage.start();
        Mob body = stage.give(stage.join("Alex"), "archer");
        zombie = stage.world.add(Zombie.class, 9.5);
        stage.until(() -> !stage.world.getEntitiesByClass(Arrow.class).isEmpty());
        arrow = stage.world.getEntitiesByClass(Arrow.class).iterator().next();
        assertEquals(List.of(body, false, AbstractArrow.PickupStatus.DISALLOWED),
                List.of(arrow.getShooter(), arrow.isPersistent(), arrow.getPickupStatus()));
    }

    private boolean hit(Entity entity) {
        return new ProjectileHitEvent(arrow, entity, null, null).callEvent();
    }

    @Test
    void itPassesABystanderAndTheEngineHurtsTheTarget() {
        assertFalse(hit(stage.world.add(Cow.class, 5.5)));
        assertTrue(arrow.isValid());
        assertFalse(hit(zombie));
        assertFalse(arrow.isValid());
        stage.tick(3);
        assertEquals(17, zombie.getHealth());
    }

    @Test
    void itChangesNoBlock() {
        assertFalse(new EntityInteractEvent(arrow, stage.world.getBlockAt(3, 5, 0)).callEvent());
        assertFalse(new ProjectileHitEvent(arrow, null, stage.world.getBlockAt(3, 4, 0), BlockFace.UP).callEvent());
        assertFalse(arrow.isValid());
        stage.tick(3);
        assertEquals(20, zombie.getHealth());
    }

    @Test
    void aHitThatAnotherPluginCancelsDoesNotCountAndNoArrowOutlivesThePlugin() {
        stage.on(ProjectileHitEvent.class, event -> event.setCancelled(true));
        hit(zombie);
        stage.tick(3);
        assertEquals(20, zombie.getHealth());
        assertTrue(arrow.isValid());
        stage.restart();
        assertFalse(arrow.isValid());
    }
}
