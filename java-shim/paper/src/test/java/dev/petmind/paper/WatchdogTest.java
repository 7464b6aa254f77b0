package dev.petmind.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.petmind.api.PetBodies;
import dev.petmind.api.PetSpawnEvent;
import dev.petmind.paper.rig.Stage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Zombie;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.mockbukkit.mockbukkit.entity.PlayerMock;

/** Paper's watchdog disables the plugin on a thread of its own, while the server's thread stands still. */
class WatchdogTest {
    @RegisterExtension
    final Stage stage = new Stage();

    private PlayerMock ann;

    @BeforeEach
    void start() {
        stage.write("species/diary.pet.yml", "behaviors: [diary]\n");
        stage.write("pet_behaviors/diary.lua", """
                return ai.module { id = 'fmm:pet/diary', revision = 1,
                    memories = { stopped = { type = 'boolean', persistent = true } },
                    behaviors = { ai.behavior {
                        id = 'fmm:pet/diary', priority = 10, controls = { ai.controls.look },
                        can_start = function() return true end,
                        tick = function(c)
                            local witness = c.perception:nearby(16, 'hostile')[1]
                            if witness and c.memory:get('stopped') then witness:heal(1) end
                        end,
                        stop = function(c) c.memory:set('stopped', true) end,
                    } } }
                """);
        stage.start();
        ann = stage.joinAsOp("Ann");
    }

    private void watchdog() {
        CompletableFuture.runAsync(stage.plugin::onDisable, task -> new Thread(task).start()).join();
    }

    /** The rest of the stop, and the next start. No body outlives a server. */
    private void startAgain() {
        stage.bodies().forEach(Mob::remove);
        stage.restart();
        stage.until(() -> !stage.bodies().isEmpty());
    }

    @Test
    void stuckElsewhereEverythingIsSavedAndTheGameIsLeftAlone() {
        Mob body = stage.give(ann, "diary");
        stage.tick(30);
        body.setHealth(3);
        stage.tick(1);

        watchdog();

        assertTrue(body.isValid());
        startAgain();
        assertEquals(3, stage.bodies().getFirst().getHealth());
        Zombie witness = stage.world.add(Zombie.class, 2);
        witness.setHealth(1);
        stage.until(() -> witness.getHealth() > 1);
    }

    @Test
    void stuckInsideOurCallTheWaitingChangesAreSetAside() throws IOException {
        Mob staying = stage.give(ann, "pal");
        Mob lost = stage.give(ann, "diary");
        Path unsaved = stage.plugin.getDataFolder().toPath().resolve("unsaved.json");
        List<String> written = new ArrayList<>();
        stage.on(PetSpawnEvent.class, event -> {
            if (written.isEmpty()) {
                watchdog();
                written.add(read(unsaved));
            }
        });

        // In one tick, a pet is told to stay and then the spawn of another hangs.
        new PlayerInteractEntityEvent(ann, staying).callEvent();
        lost.remove();
        stage.tick(1);

        assertLinesMatch(List.of("The server is stuck inside .* changes are in unsaved.json.*"), stage.warnings);
        stage.warnings.clear();
        assertTrue(written.getFirst().contains(PetBodies.petId(staying).orElseThrow().toString()), written::toString);
        assertTrue(written.getFirst().contains("stay\\\":{"), written::toString);

        // This thread did come back, and has shut down as usual.
        assertEquals(List.of(), stage.bodies());
        assertFalse(Files.exists(unsaved));
        Files.writeString(unsaved, written.getFirst());
        startAgain();
        stage.until(() -> stage.bodies().size() == 2 && !Files.exists(unsaved));
    }

    private static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
