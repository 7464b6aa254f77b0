package dev.petmind.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.petmind.paper.rig.Stage;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mockbukkit.mockbukkit.MockBukkit;

/** Beside plugins that have the right names and not the classes, as a version with another API would. */
class IntegrationsTest {
    @RegisterExtension
    final Stage stage = new Stage();

    @ParameterizedTest
    @CsvSource({"WorldGuard, com.sk89q.worldguard.WorldGuard", "BetterModel, kr.toxicity.model.api.BetterModel",
        "PlaceholderAPI, me.clip.placeholderapi.PlaceholderHook"})
    void aMismatchCostsOneWarningAndNoPet(String plugin, String itsClass) {
        assertThrows(ClassNotFoundException.class, () -> Class.forName(itsClass));
        MockBukkit.createMockPlugin(plugin);
        stage.start();
        assertTrue(stage.give(stage.join("Ann"), "pal").isValid());
        stage.tick(40);

        assertEquals(1, stage.warnings.size(), stage.warnings::toString);
        assertTrue(stage.warnings.removeFirst().contains("this " + plugin + " does not work with PetMind"));
    }
}
