package dev.petmind.paper;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;

import dev.petmind.bridge.NativeLibrary;
import dev.petmind.paper.rig.Stage;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A server that has been moved to a machine for which the jar has no library. */
class LoadFailureTest {
    @RegisterExtension
    private final Stage stage = new Stage();

    @Test
    void thePluginSaysWhyStaysOffAndKeepsThePets() throws Exception {
        stage.start();
        stage.give(stage.join("Ann"), "pal");
        stage.server.getPluginManager().disablePlugin(stage.plugin);
        Path store = stage.plugin.getDataFolder().toPath().resolve("pets.db");
        byte[] saved = Files.readAllBytes(store);

        Field loaded = NativeLibrary.class.getDeclaredField("loaded");
        loaded.setAccessible(true);
        String processor = System.setProperty("os.arch", "riscv64");
        try {
            loaded.set(null, false);
            stage.server.getPluginManager().enablePlugin(stage.plugin);
        } finally {
            loaded.set(null, true);
            System.setProperty("os.arch", processor);
        }
        stage.tick(5);

        assertFalse(stage.plugin.isEnabled());
        assertLinesMatch(List.of(".*no native library for .*riscv64. Use .*", "PetMind stays off.*"), stage.warnings);
        assertEquals(List.of(), stage.bodies());
        assertArrayEquals(saved, Files.readAllBytes(store));
        stage.warnings.clear();
    }
}
