package dev.petmind.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.petmind.api.PetBodies;
import dev.petmind.api.PetSpawnEvent;
import dev.petmind.paper.rig.FlatWorld;
import dev.petmind.paper.rig.Mocks;
import dev.petmind.paper.rig.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import net.kyori.adventure.text.Component;
import org.bukkit.Location;
import org.bukkit.entity.Fox;
import org.bukkit.entity.Mob;
import org.bukkit.event.Cancellable;
import org.bukkit.event.Event;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.inventory.ClickType;
import org.bukkit.event.inventory.InventoryAction;
import org.bukkit.event.inventory.InventoryClickEvent;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.event.player.PlayerQuitEvent;
import org.bukkit.event.world.WorldUnloadEvent;
import org.bukkit.persistence.PersistentDataType;
import org.bukkit.plugin.Plugin;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mockbukkit.mockbukkit.entity.PlayerMock;

/** Whatever happens to a body, its pet ends up with exactly one, and none is left behind as an ordinary mob. */
class NeverLostTest {
    @RegisterExtension
    final Stage stage = new Stage();

    private PlayerMock ann;
    private Mob first;

    @BeforeEach
    void start() {
        stage.start();
        ann = stage.joinAsOp("Ann");
        first = stage.give(ann, "pal");
    }

    private Mob theOnlyBody() {
        stage.until(() -> !stage.bodies().isEmpty());
        stage.tick(60);
        assertEquals(1, stage.bodies().size());
        assertEquals(PetBodies.petId(first), PetBodies.petId(stage.bodies().getFirst()));
        return stage.bodies().getFirst();
    }

    @Test
    void theOwnerOutrunsItAndItsChunkComesBackLater() {
        ann.setLocation(ann.getLocation().add(800, 0, 0));
        stage.world.loaded = chunkX -> chunkX > 30;
        Mocks.setOutOfReach(first, true);
        stage.tick(1);
        Mocks.setOutOfReach(first, false);

        assertEquals(ann.getX(), theOnlyBody().getX(), 10);
        assertTrue(first.isDead());
    }

    @Test
    void theOwnerChangesWorld() {
        FlatWorld nether = stage.addWorld("nether");
        ann.teleport(new Location(nether, 0.5, Stage.GROUND, 0.5));
        stage.tick(1);
        assertSame(nether, theOnlyBody().getWorld());
    }

    @Test
    void theWorldWhereItStaysIsUnloaded() {
        stage.click(ann, first);
        ann.teleport(new Location(stage.addWorld("lobby"), 0.5, Stage.GROUND, 0.5));

        new WorldUnloadEvent(stage.world).callEvent();
        stage.server.removeWorld(stage.world);
        stage.tick(60);
        assertEquals(List.of(), stage.bodies());

        stage.server.addWorld(stage.world);
        assertSame(stage.world, theOnlyBody().getWorld());
    }

    @Test
    void theOwnerDies() {
        ann.setHealth(0);
        stage.tick(40);
        ann.respawn();
        assertEquals(ann.getX(), theOnlyBody().getX(), 10);
    }

    @Test
    void theOwnerLogsOutAndInWithinOneTick() {
        ann.disconnect();
        ann.reconnect();
        stage.tick(1);
        assertNotNull(theOnlyBody());
    }

    @Test
    void theServerStopsWithTheOwnerOnline() {
        stage.restart();
        assertNotEquals(first, theOnlyBody());
    }

    @Test
    void thePluginIsDisabledFromInsideOneOfItsOwnEvents() {
        List<Plugin> victims = new ArrayList<>(List.of(stage.plugin));
        stage.on(PetSpawnEvent.class, event -> victims.forEach(stage.server.getPluginManager()::disablePlugin));
        first.remove();
        stage.until(() -> !stage.plugin.isEnabled());
        assertEquals(List.of(), stage.bodies());

        victims.clear();
        stage.server.getPluginManager().enablePlugin(stage.plugin);
        assertNotNull(theOnlyBody());
    }

    @Test
    void aHundredReloads() {
        for (int i = 0; i < 100; i++) {
            ann.performCommand("fmm reload");
            stage.tick(i % 3);
        }
        Mob body = theOnlyBody();
        assertEquals(Set.of(body.getUniqueId().toString()),
                stage.server.getScoreboardManager().getMainScoreboard().getTeam("petmind_bodies").getEntries());
    }

    @Test
    void anotherPluginRemovesIt() {
        first.remove();
        assertNotEquals(first, theOnlyBody());
    }

    @Test
    void anotherPluginCopiesIt() {
        Fox copy = stage.world.spawn(first.getLocation(), Fox.class, false, fox -> fox.getPersistentDataContainer()
                .set(PetBodies.KEY, PersistentDataType.STRING, PetBodies.petId(first).orElseThrow().toString()));
        Fox ordinary = stage.world.add(Fox.class, 3);

        assertEquals(first, theOnlyBody());
        assertTrue(copy.isDead());
        assertTrue(ordinary.isValid());
    }

    @ParameterizedTest
    @ValueSource(classes = {CreatureSpawnEvent.class, PetSpawnEvent.class})
    void anotherPluginRefusesItsSpawnForAWhile(Class<? extends Event> type) {
        List<Event> refused = new ArrayList<>();
        boolean[] refusing = {true};
        stage.on(type, event -> ((Cancellable) event).setCancelled(refusing[0] && refused.add(event)));
        Stage.chat(ann);

        first.remove();
        stage.tick(600);

        assertEquals(List.of(), stage.bodies());
        assertTrue(refused.size() >= 2 && refused.size() <= 6, refused.size() + " tries");
        assertEquals(1, Stage.chat(ann).size());
        refusing[0] = false;
        assertNotNull(theOnlyBody());
    }

    @Test
    void itIsKilled() {
        Stage.chat(ann);
        Mocks.hurt(first, 100, null, EntityDamageEvent.DamageCause.LAVA);
        stage.tick(100);
        assertEquals(List.of("pal was badly hurt, and is resting in /fmm pets."), Stage.chat(ann));
        assertEquals(List.of(), stage.bodies());

        ann.performCommand("fmm pets");
        new InventoryClickEvent(ann.getOpenInventory(), InventoryType.SlotType.CONTAINER, 0, ClickType.LEFT,
                InventoryAction.PICKUP_ALL).callEvent();
        assertEquals(20, theOnlyBody().getHealth());
    }

    /** The engine's side of this is tested in Rust. */
    @Test
    void tenThousandVisitsLeaveNothingBehindInJava() {
        PlayerMock bob = stage.join("Bob");
        stage.give(bob, "pal");
        bob.disconnect();
        stage.tick(3);
        int before = Footprint.of(stage.plugin);

        for (int i = 0; i < 10_000; i++) {
            PlayerMock visitor = new PlayerMock(stage.server, "Visitor" + i);
            new PlayerJoinEvent(visitor, Component.empty()).callEvent();
            new PlayerInteractEntityEvent(visitor, first).callEvent();
            new PlayerQuitEvent(visitor, Component.empty(), PlayerQuitEvent.QuitReason.DISCONNECTED).callEvent();
            if (i % 500 == 0) {
                stage.appearing(bob::reconnect);
                bob.performCommand("fmm pets");
                bob.disconnect();
                stage.tick(1);
            }
        }
        stage.tick(3);

        assertEquals(before, Footprint.of(stage.plugin));
    }
}
