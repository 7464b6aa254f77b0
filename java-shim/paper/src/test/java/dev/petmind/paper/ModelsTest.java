package dev.petmind.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.magmaguy.freeminecraftmodels.api.FmmReloadedEvent;
import com.magmaguy.freeminecraftmodels.customentity.DynamicEntity;
import com.magmaguy.freeminecraftmodels.customentity.core.OBBHitDetection;
import com.magmaguy.freeminecraftmodels.dataconverter.FileModelConverter;
import dev.petmind.paper.rig.Mocks;
import dev.petmind.paper.rig.Stage;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.bukkit.command.TabExecutor;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Zombie;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.player.PlayerCommandPreprocessEvent;
import org.bukkit.event.server.ServerCommandEvent;
import org.bukkit.event.server.TabCompleteEvent;
import org.bukkit.plugin.Plugin;
import org.junit.jupiter.api.Test;

/** Models come and go with their bodies, and the two plugins share one command. */
class ModelsTest extends ModelCase {
    /** Types a command as the server handles it, and gives the line that it ran in the end. */
    private String type(String line) {
        PlayerCommandPreprocessEvent event = new PlayerCommandPreprocessEvent(ann, line);
        event.callEvent();
        ann.performCommand(event.getMessage().substring(1));
        return event.getMessage();
    }

    @Test
    void aPetWearsItsModelIfThereIsOneAndPlaysItsAnimations() {
        stage.species("dancer", "c.pet:play_animation('wave') c.pet:play_animation('no')");
        start("dancer");
        Mob dancer = stage.give(ann, "dancer");
        Mob plain = stage.give(ann, "pal");
        stage.tick(2);

        assertEquals(Set.of(dancer), DynamicEntity.ALL.keySet());
        // The store decides in which tick the body comes, and in some a model idles before its module's first turn.
        List<String> played = DynamicEntity.ALL.get(dancer).played;
        assertEquals(List.of("wave"), played.stream().dropWhile("idle looped"::equals).distinct().toList());
        assertTrue(plain.isValid());

        ann.disconnect();
        stage.tick(1);
        assertEquals(Map.of(), DynamicEntity.ALL);
    }

    @Test
    void itsReloadLosesBodiesButKillsNoPet() {
        start("pal");
        Mob first = stage.give(ann, "pal");

        Mob second = stage.appearing(() -> {
            FileModelConverter.getConvertedFileModels().clear();
            DynamicEntity.ALL.get(first).remove();
        });
        assertEquals(Map.of(), DynamicEntity.ALL);
        FileModelConverter.add("pal");
        new FmmReloadedEvent().callEvent();
        DynamicEntity model = DynamicEntity.ALL.get(second);
        new FmmReloadedEvent().callEvent();

        assertNotNull(model);
        assertEquals(Map.of(second, model), DynamicEntity.ALL);
    }

    @Test
    void noModelIsAttachedWhileItIsStillStarting() {
        Plugin standIn = install("freeminecraftmodels.admin");
        FileModelConverter.add("pal");
        stage.start();
        Mob body = stage.give(stage.join("Ann"), "pal");
        assertEquals(Map.of(), DynamicEntity.ALL);

        stage.server.getPluginManager().registerEvents(new OBBHitDetection(), standIn);
        new FmmReloadedEvent().callEvent();
        assertEquals(Set.of(body), DynamicEntity.ALL.keySet());
    }

    @Test
    void aPetsBlowOnAModelledMobIsNotTakenOver() {
        stage.write("species/stinger.pet.yml", "behaviors: [{sting: {reach: 8, damage: 1}}]\n");
        start();
        Zombie boss = stage.world.add(Zombie.class, 1);
        DynamicEntity.createWithInvisibility("boss", boss);

        stage.give(ann, "stinger");
        stage.until(() -> boss.getHealth() < 20);

        assertFalse(Mocks.hurt(boss, 1, ann, EntityDamageEvent.DamageCause.ENTITY_ATTACK), "a player's hit still is");
    }

    @Test
    void aModelThatFailsIsReportedOnceAndThePetComesAnyway() {
        start();
        stage.write("species/broken.pet.yml", "behaviors: []\n");
        FileModelConverter.add("broken");
        ann.performCommand("petmind reload");

        assertTrue(stage.give(ann, "broken").isVisibleByDefault());
        assertTrue(stage.give(ann, "broken").isVisibleByDefault());

        assertTrue(stage.warnings.removeFirst().startsWith("The model broken cannot be shown"));
    }

    @Test
    void fmmStaysTheirsAndOurSubcommandsArePickedOut() {
        start();
        assertEquals("freeminecraftmodels", stage.server.getPluginCommand("fmm").getName());
        assertEquals("theirs",
                stage.server.getPluginManager().getPermission("freeminecraftmodels.admin").getDescription());

        assertEquals("/fmm spawn static x", type("/fmm spawn static x"));
        assertEquals("/fmmx pets", type("/fmmx pets"));
        assertEquals("/petmind:petmind petadmin mode", type("/FMM  petadmin mode"));
        assertEquals("/fmm reload", type("/fmm reload"));
        stage.tick(2);
        assertLinesMatch(List.of("The mode is CREATURES.", "Reloaded .*"), Stage.chat(ann));

        ServerCommandEvent console = new ServerCommandEvent(stage.server.getConsoleSender(), "fmm reload check");
        console.callEvent();
        assertEquals("petmind:petmind reload check", console.getCommand());

        TabCompleteEvent tab = new TabCompleteEvent(ann, "/fmm petm", List.of("petmodel"));
        tab.callEvent();
        assertEquals(List.of("petmodel", "petmigrate"), tab.getCompletions());
    }

    @Test
    void aPetsCommandThatItRegistersLateTurnsUsOffToo() {
        start();
        stage.give(ann, "pal");

        stage.server.getPluginCommand("freeminecraftmodels").setExecutor(Mocks.proxy(TabExecutor.class,
                (proxy, method, with) -> List.of("pets")));
        new FmmReloadedEvent().callEvent();

        assertFalse(stage.plugin.isEnabled());
        assertEquals(List.of(), stage.bodies());
        assertLinesMatch(List.of(".*pets of its own.*", "PetMind stays off.*"), stage.warnings);
        stage.warnings.clear();
    }

    @Test
    void besideABuildWithItsOwnPetsWeStayOff() {
        install("freeminecraftmodels.pets");
        stage.start();

        assertFalse(stage.plugin.isEnabled());
        assertLinesMatch(List.of(".*pets of its own.*", "PetMind stays off.*"), stage.warnings);
        assertFalse(Files.exists(stage.plugin.getDataFolder().toPath().resolve("pets.db")));
        stage.warnings.clear();
    }
}
