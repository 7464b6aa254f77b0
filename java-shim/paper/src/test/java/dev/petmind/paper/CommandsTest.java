package dev.petmind.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.petmind.api.PetBodies;
import dev.petmind.api.PetSpawnEvent;
import dev.petmind.api.PetsReloadedEvent;
import dev.petmind.paper.rig.Stage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.bukkit.command.Command;
import org.bukkit.entity.Mob;
import org.bukkit.event.Event;
import org.bukkit.event.entity.EntityTeleportEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mockbukkit.mockbukkit.command.ConsoleCommandSenderMock;
import org.mockbukkit.mockbukkit.entity.PlayerMock;

/** {@code /fmm} from chat and from the console. */
class CommandsTest {
    @RegisterExtension
    final Stage stage = new Stage();

    private static String flyBy(int distance) {
        return "local at = c.pet.position; at.x = at.x + " + distance + "; c.pet:steer_to(at, 0.1)";
    }

    @Test
    void enablingWritesTheBundledContent() {
        stage.start();

        Path plugins = stage.plugin.getDataFolder().toPath().getParent();
        assertTrue(Files.exists(plugins.resolve("FreeMinecraftModels/pet_behaviors/drift.lua")));
        assertTrue(Files.exists(plugins.resolve("FreeMinecraftModels/species/moon_jelly.pet.yml")));
        assertTrue(Files.exists(stage.plugin.getDataFolder().toPath().resolve("config.yml")));
    }

    @Test
    void editingAModuleAndReloadingAsAPlayerChangesWhatThePetDoes() {
        stage.species("runner", flyBy(5));
        stage.start();
        PlayerMock ann = stage.joinAsOp("Ann");
        Mob before = stage.give(ann, "runner");
        stage.until(() -> before.getX() > 10);
        List<Event> reloads = new ArrayList<>();
        stage.on(PetsReloadedEvent.class, reloads::add);

        stage.species("runner", flyBy(-5));
        Mob body = stage.appearing(() -> ann.performCommand("fmm reload"));

        stage.until(() -> body.getX() < -10);
        assertEquals(List.of(body), stage.bodies());
        assertEquals(1, reloads.size());
        assertTrue(Stage.chat(ann).getLast().matches("Reloaded \\d+ modules and \\d+ species, with 0 warnings."));
    }

    @ParameterizedTest
    @ValueSource(strings = {"moon_jelly", "trail_fox"})
    void aBundledPetFollowsItsOwner(String species) {
        stage.start();
        PlayerMock ann = stage.join("Ann");
        Mob body = stage.give(ann, species);
        stage.on(EntityTeleportEvent.class, event -> event.setCancelled(true));

        ann.setLocation(ann.getLocation().add(15, 0, 0));
        stage.tick(200);

        assertEquals(ann.getX(), body.getX(), 6);
    }

    @Test
    void aPlayerHasOnlyTheCommandsForEveryone() {
        stage.start();
        PlayerMock bob = stage.join("Bob");

        bob.performCommand("fmm reload");
        bob.performCommand("fmm petadmin give pal");

        assertEquals(Collections.nCopies(2, "You do not have permission for that."), Stage.chat(bob));
        List<String> offered = stage.server.getCommandTabComplete(bob, "fmm ");
        assertTrue(offered.contains("pets") && !offered.contains("reload"), offered::toString);
        assertEquals(List.of("pal"), stage.server.getCommandTabComplete(stage.joinAsOp("Ann"), "fmm petadmin give pa"));
    }

    @Test
    void aSenderThatIsNoPlayerGetsTheAnswerAndOnlyItsOwnRights() {
        stage.start();
        ConsoleCommandSenderMock remote = new ConsoleCommandSenderMock();
        stage.server.dispatchCommand(remote, "fmm petadmin mode");
        assertEquals("The mode is CREATURES.", Stage.plain(remote.nextComponentMessage()));

        ConsoleCommandSenderMock limited = new ConsoleCommandSenderMock();
        limited.addAttachment(stage.other, "freeminecraftmodels.pets.admin", false);
        stage.server.dispatchCommand(limited, "fmm petadmin mode");
        assertEquals("You do not have permission for that.", Stage.plain(limited.nextComponentMessage()));
    }

    @Test
    void aCommandFromInsideOneOfOurEventsWaitsItsTurn() {
        stage.start();
        PlayerMock ann = stage.joinAsOp("Ann");
        stage.on(PetSpawnEvent.class, event -> {
            ann.performCommand("fmm petadmin mode");
            assertEquals(List.of(), stage.server.getCommandTabComplete(ann, "fmm "));
        });

        stage.give(ann, "pal");
        stage.tick(1);

        assertTrue(Stage.chat(ann).contains("The mode is CREATURES."));
    }

    @Test
    void soDoesOneFromAnotherThread() throws InterruptedException {
        stage.start();
        PlayerMock ann = stage.joinAsOp("Ann");
        Command command = stage.plugin.getCommand("petmind");

        Thread.ofPlatform().start(() -> command.execute(ann, "fmm", new String[] {"petadmin", "mode"})).join();
        assertEquals(List.of(), Stage.chat(ann));
        stage.tick(1);

        assertEquals(List.of("The mode is CREATURES."), Stage.chat(ann));
    }

    @Test
    void afterAPanicTheServerGoesOnAndReloadRecovers() {
        stage.start();
        PlayerMock ann = stage.joinAsOp("Ann");
        PlayerMock bob = stage.join("Bob");
        UUID pet = PetBodies.petId(stage.give(ann, "pal")).orElseThrow();

        stage.server.dispatchCommand(new ConsoleCommandSenderMock() {
            @Override
            public boolean hasPermission(String node) {
                throw new IllegalStateException("panic on purpose");
            }
        }, "fmm reload");
        stage.tick(5);

        assertEquals(List.of(), stage.bodies());
        assertTrue(stage.warnings.removeFirst().contains("EnginePanicException"));
        bob.performCommand("fmm reload");
        assertTrue(Stage.chat(bob).getLast().startsWith("Pets are off"));
        assertEquals(Optional.of(pet), PetBodies.petId(stage.appearing(() -> ann.performCommand("fmm reload"))));
    }
}
