package dev.petmind.paper.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.magmaguy.freeminecraftmodels.customentity.DynamicEntity;
import com.magmaguy.freeminecraftmodels.customentity.core.OBBHitDetection;
import com.magmaguy.freeminecraftmodels.dataconverter.FileModelConverter;
import dev.petmind.api.PetBodies;
import dev.petmind.bridge.Events;
import dev.petmind.bridge.host.Bodies;
import dev.petmind.bridge.host.BodySpec;
import dev.petmind.bridge.host.BodyState;
import dev.petmind.bridge.host.Position;
import dev.petmind.bridge.host.Protection;
import dev.petmind.paper.model.fmm.FmmRenderer;
import dev.petmind.paper.rig.Mocks;
import dev.petmind.paper.rig.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.bukkit.Difficulty;
import org.bukkit.attribute.Attribute;
import org.bukkit.entity.Bat;
import org.bukkit.entity.Breedable;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Slime;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.scoreboard.Scoreboard;
import org.bukkit.scoreboard.Team;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BodiesTest extends HostCase {
    private static final UUID PET = new UUID(1, 2);

    private Mob spawn(int slot, String kind) {
        Protection owned = new Protection(true, false, true);
        BodySpec spec = new BodySpec(PET, kind, ORIGIN, kind, text("Bo"), 0.5, 30, 40, false, owned);
        UUID id = host.bodies().spawn(slot, spec);
        return id == null ? null : (Mob) stage.server.getEntity(id);
    }

    @ParameterizedTest
    @ValueSource(strings = {"allay", "axolotl", "bat", "bee", "cat", "chicken", "cod", "cow", "dolphin", "fox", "frog",
        "glow_squid", "goat", "parrot", "pig", "rabbit", "sheep", "slime", "squid", "turtle", "wolf", "zombie"})
    void aBodyIsInertAndTaggedBeforeAnyPluginSeesIt(String kind) {
        List<Boolean> taggedAtSpawn = new ArrayList<>();
        stage.on(CreatureSpawnEvent.class, event -> taggedAtSpawn.add(PetBodies.isBody(event.getEntity())));

        Mob mob = spawn(0, kind);

        assertEquals(List.of(true), taggedAtSpawn);
        assertEquals(Optional.of(PET), PetBodies.petId(mob));
        assertTrue(mob.hasAI() && mob.isSilent() && stage.goalless.contains(mob));
        assertFalse(mob.isAware() || mob.isPersistent() || mob.getRemoveWhenFarAway() || mob.getCanPickupItems());
        assertFalse(mob.isCollidable() || mob.hasGravity());
        assertEquals(List.of(30.0, 0.5), List.of(mob.getHealth(), mob.getAttribute(Attribute.SCALE).getValue()));
        assertEquals(Set.of("petmind"), mob.getScoreboardTags());
        assertFalse(mob instanceof Bat bat && !bat.isAwake());
        assertFalse(mob instanceof Slime slime && slime.getSize() != 1);
        assertFalse(mob instanceof Breedable animal && !animal.getAgeLock());
    }

    @Test
    void whatCannotBeABodyIsRefusedAndLeavesTheSlotFree() {
        stage.world.setDifficulty(Difficulty.PEACEFUL);
        for (String kind : List.of("zombie", "armor_stand", "player", "nonsense")) {
            assertNull(spawn(3, kind), kind);
        }
        stage.on(CreatureSpawnEvent.class, event -> event.setCancelled(true));
        assertNull(spawn(3, "fox"));
        stage.world.loaded = chunkX -> false;
        assertNull(spawn(3, "fox"));
        assertEquals(0, host.bodies().slots());
    }

    @Test
    void movesAndReads() {
        Bodies bodies = host.bodies();
        Mob mob = spawn(2, "fox");
        bodies.setVelocity(2, 0.1, 0.2, 0.3);
        assertTrue(bodies.teleport(2, new Position(0, 4, 6, 8, 0, 0)));
        bodies.setFacing(2, 45, -20);

        BodyState state = new BodyState();
        assertFalse(bodies.read(1, state));
        assertTrue(bodies.read(2, state));
        assertEquals(List.of(4.0, 6.0, 8.0, 45f, -20f, 0.1, 0.2, 0.3, 30.0, mob.getWidth()), List.of(state.x, state.y,
                state.z, state.yaw, state.pitch, state.velocityX, state.velocityY, state.velocityZ,
                state.health, state.width));

        stage.addWorld("second");
        host.blocks().worlds();
        assertFalse(bodies.teleport(2, new Position(1, 0, 6, 0, 0, 0)), "another world");
        assertFalse(bodies.teleport(2, new Position(0, 9000, 6, 0, 0, 0)), "an unloaded chunk");
    }

    @Test
    void looks() {
        Bodies bodies = host.bodies();
        Mob mob = spawn(0, "fox");
        assertEquals("Bo", Stage.plain(mob.customName()));

        bodies.setName(0, null);
        bodies.setScale(0, 2);
        bodies.setOutline(0, true);
        bodies.setGravity(0, true);
        bodies.setSilent(0, false);
        bodies.swing(0);
        bodies.setProtection(0, new Protection(false, false, false));

        assertFalse(mob.isCustomNameVisible() || mob.isSilent());
        assertTrue(mob.isGlowing() && mob.hasGravity() && mob.isCollidable());
        assertEquals(2, mob.getAttribute(Attribute.SCALE).getValue());
        assertEquals(1, Mocks.properties(mob).get("Swings"));
        assertNull(bodies.animate(0, "wave", false));
        assertFalse(bodies.hasBone(0, "head"));
    }

    @Test
    void aModelAnswersForAnimationsBonesAndTheName() {
        FileModelConverter.add("fox");
        stage.server.getPluginManager().registerEvents(new OBBHitDetection(), stage.other);
        FmmRenderer renderer = FmmRenderer.connect(stage.other, stage.other);
        host = new PaperHost(stage.other, new Events(), renderer, null, null).forEngine();
        host.blocks().worlds();
        Bodies bodies = host.bodies();
        DynamicEntity model = DynamicEntity.ALL.get(spawn(0, "fox"));

        bodies.stopAnimation(0);
        assertNull(bodies.animate(0, "fly", false));
        assertEquals(30, bodies.animate(0, "wave", true));
        assertEquals(List.of("wave looped"), model.played);
        bodies.stopAnimation(0);
        assertEquals("idle", model.animation);
        assertTrue(bodies.hasBone(0, "lantern") && !bodies.hasBone(0, "tail"));
        assertEquals("Bo", model.shownName);
        bodies.setName(0, text("&c<red>"));
        assertEquals("＆c‹red>", model.shownName);
    }

    @Test
    void noBodyPushesPlayersAndTheTeamGoesWithTheLast() {
        Scoreboard board = stage.server.getScoreboardManager().getMainScoreboard();
        board.registerNewTeam("petmind_bodies").addEntry("left by a crash");

        Mob mob = spawn(0, "fox");

        Team team = board.getTeam("petmind_bodies");
        assertEquals(Set.of(mob.getUniqueId().toString()), team.getEntries());
        assertEquals(Team.OptionStatus.NEVER, team.getOption(Team.Option.COLLISION_RULE));
        paper.clear();
        assertNull(board.getTeam("petmind_bodies"));
    }
}
