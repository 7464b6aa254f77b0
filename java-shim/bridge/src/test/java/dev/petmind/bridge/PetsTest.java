package dev.petmind.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.petmind.bridge.host.Position;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Pets in a Java world, through the real library. */
class PetsTest {
    private Meadow meadow;

    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        // A folder name that modified UTF-8 and the platform's own encoding would both spoil.
        meadow = new Meadow("UTF-8".equals(System.getProperty("sun.jnu.encoding")) ? folder.resolve("é 🐝") : folder);
    }

    @AfterEach
    void close() {
        meadow.close();
        assertEquals(Map.of(), meadow.bodies);
    }

    @ParameterizedTest
    @ValueSource(strings = {"flying", "grounded"})
    void followsItsOwner(String locomotion) throws IOException {
        meadow.write("FreeMinecraftModels/species/pal.pet.yml", "body: fox\nlocomotion: " + locomotion + "\n");
        meadow.start();
        meadow.give("pal");
        meadow.beforeCall = call -> assertNotEquals("teleport", call);

        meadow.owner = new Position(0, 14.5, Meadow.GROUND, 0.5, 0, 0);
        meadow.tick(200);

        assertEquals(14.5, meadow.body("pal").at.x(), 6);
        assertEquals(List.of(), meadow.warningsAbout("failed"));
    }

    @Test
    void reloadRunsTheEditedModule() throws IOException {
        meadow.species("runner", Meadow.flyBy(5));
        meadow.start();
        meadow.give("runner");
        meadow.assertAdvances("runner", 3);

        meadow.species("runner", Meadow.flyBy(-5));
        meadow.engine.command(Meadow.OWNER, List.of("reload"));
        meadow.until(() -> meadow.bodies.size() == 1);

        meadow.assertAdvances("runner", -3);
    }

    @Test
    void eachBadModuleGivesOneWarningAndTheOtherPetsCarryOn() throws IOException {
        meadow.species("runner", Meadow.flyBy(5));
        meadow.species("thrower", "error('oops')");
        meadow.species("spinner", "while true do end");
        meadow.write("FreeMinecraftModels/pet_behaviors/garbled.lua", "return ai.module {{\n");
        meadow.start();
        List.of("thrower", "spinner", "runner").forEach(meadow::give);

        meadow.assertAdvances("runner", 4);
        for (String culprit : List.of("garbled.lua", "fmm:pet/thrower.tick", "fmm:pet/spinner.tick")) {
            assertEquals(1, meadow.warningsAbout(culprit).size(), () -> culprit + " in " + meadow.warnings);
        }
    }

    @Test
    void aHostThatThrowsIsLoggedOnceWithItsStackTrace() throws IOException {
        meadow.species("runner", Meadow.flyBy(5));
        meadow.species("looker", "c.pet:ground_point(c.pet.position, 4)");
        meadow.start();
        meadow.give("looker");
        meadow.beforeCall = call -> {
            if ("block".equals(call)) {
                throw new NoSuchMethodError("gone in this version");
            }
        };

        meadow.tick(40);

        List<String> reports = meadow.warningsAbout("gone in this version");
        assertEquals(1, reports.stream().filter(report -> report.contains("ground_point")).count(), reports::toString);
        assertEquals(reports.size(), reports.stream().map(report -> report.lines().findFirst()).distinct().count());
        assertTrue(reports.getFirst().contains("at dev.petmind.bridge.PetsTest"), reports::toString);
    }

    @Test
    void aBodyThatCannotBeReadIsNotLeftInTheWorld() throws IOException {
        meadow.species("pal", "");
        meadow.start();
        meadow.beforeCall = call -> {
            if ("read".equals(call)) {
                throw new IllegalStateException("unreadable");
            }
        };

        meadow.engine.command(null, List.of("givepet", "Ann", "pal"));
        meadow.until(() -> !meadow.warningsAbout("unreadable").isEmpty());

        assertEquals(Map.of(), meadow.bodies);
    }

    @Test
    void startNamesThePermissionsAndSubcommands() {
        Manifest manifest = meadow.start();

        assertTrue(manifest.subcommands().containsAll(List.of("reload", "pets", "givepet")));
        assertEquals(
                List.of("freeminecraftmodels.pets", "freeminecraftmodels.pets.name", "freeminecraftmodels.pets.gift",
                        "freeminecraftmodels.pets.ride"),
                manifest.permissions().stream().filter(Manifest.Node::everyone).map(Manifest.Node::name).toList());
        assertEquals(List.of("reload"), meadow.engine.complete(null, List.of("rel")));
    }
}
