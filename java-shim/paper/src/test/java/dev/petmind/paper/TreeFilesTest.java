package dev.petmind.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.petmind.paper.rig.Stage;
import java.util.List;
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
}
