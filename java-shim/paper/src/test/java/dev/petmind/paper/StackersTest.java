package dev.petmind.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.petmind.paper.rig.Stage;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.bukkit.NamespacedKey;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Fox;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.persistence.PersistentDataType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.mockbukkit.mockbukkit.MockBukkit;
import uk.antiperson.stackmob.events.StackSpawnEvent;

/** Beside stand-ins for the plugins that merge mobs of a kind into one. */
class StackersTest {
    @RegisterExtension
    final Stage stage = new Stage();

    @Test
    void roseStackerFindsItsMarkOnABodyAsItSpawns() {
        NamespacedKey mark = new NamespacedKey(MockBukkit.createMockPlugin("RoseStacker"), "unstackable");
        List<Entity> stacked = new ArrayList<>();
        stage.on(CreatureSpawnEvent.class, event -> {
            if (!event.getEntity().getPersistentDataContainer().has(mark, PersistentDataType.INTEGER)) {
                stacked.add(event.getEntity());
            }
        });
        stage.start();

        stage.give(stage.join("Ann"), "pal");
        assertEquals(List.of(stage.world.add(Fox.class, 1)), stacked);
    }

    @Test
    void stackMobIsRefusedBodiesOnly() {
        MockBukkit.loadWith(ModelCase.StandIn.class, new ByteArrayInputStream(
                "{name: StackMob, version: '5', main: x.Main}".getBytes(StandardCharsets.UTF_8)));
        stage.start();

        assertTrue(new StackSpawnEvent(stage.world.add(Fox.class, 1)).callEvent());
        assertFalse(new StackSpawnEvent(stage.give(stage.join("Ann"), "pal")).callEvent());
    }
}
