package dev.petmind.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.petmind.paper.rig.Stage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.bukkit.Location;
import org.bukkit.entity.Mob;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.mockbukkit.mockbukkit.entity.PlayerMock;

/** Tree files and node types, on a server with no studio. */
class TreeFilesTest {
    private static final String TREE = """
            root: 1
            nodes:
              1: { type: mem_sequence, children: [2, 3, 4] }
              2: { type: owner_near, with: { range: 20 } }
              3: { type: say, with: { text: %s } }
              4: { type: wait, with: { ticks: 9999 } }
            """;

    @RegisterExtension
    final Stage stage = new Stage();

    @Test
    void aTreeOfBundledTypesRunsAndIsReloaded() {
        stage.write("species/talker.pet.yml", "body: FOX\nbehaviors: [talk]\n");
        stage.write("pet_behaviors/talk.tree.yml", TREE.formatted("first"));
        stage.start();
        PlayerMock ann = stage.join("Ann");
        stage.give(ann, "talker");
        stage.tick(30);
        assertTrue(Stage.chat(ann).stream().anyMatch(line -> line.endsWith(": first")));

        stage.write("pet_behaviors/talk.tree.yml", TREE.formatted("second"));
        stage.server.dispatchCommand(stage.server.getConsoleSender(), "fmm reload");
        stage.tick(60);
        assertEquals(List.of("second"), Stage.chat(ann).stream().map(line -> line.replaceAll(".*: ", "")).toList());
    }

    /** The studio's browser test saves exactly these files. */
    @Test
    void theWatchmanFromTheStudioPatrolsChasesAndReturns() throws IOException {
        for (String file : List.of("pet_behaviors/watchman.tree.yml", "pet_nodes/on_route.lua",
                "species/watchman.pet.yml")) {
            stage.write(file, Files.readString(Path.of("../../examples/watchman", file)));
        }
        stage.start();
        PlayerMock ann = stage.join("Ann");
        Location home = ann.getLocation();
        Mob body = stage.give(ann, "watchman");
        soon("the west post", () -> body.getLocation().distance(home.clone().add(-7, 0, 0)) < 2);
        soon("the east post", () -> body.getLocation().distance(home.clone().add(7, 0, 0)) < 2);

        PlayerMock bob = stage.join("Bob");
        bob.teleport(home.clone().add(6, 0, 6));
        soon("Bob", () -> body.getLocation().distance(bob.getLocation()) < 2.5);
        bob.teleport(home.clone().add(0, 0, 40));
        soon("the west post again", () -> body.getLocation().distance(home.clone().add(-7, 0, 0)) < 2);
    }

    private void soon(String goal, BooleanSupplier isThere) {
        for (int tick = 0; !isThere.getAsBoolean(); tick++) {
            assertTrue(tick < 600, () -> "it never reached " + goal);
            stage.tick(1);
        }
    }
}
