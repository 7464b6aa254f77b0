package dev.petmind.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.petmind.paper.rig.Stage;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import me.clip.placeholderapi.PlaceholderAPI;
import me.clip.placeholderapi.PlaceholderAPIPlugin;
import me.clip.placeholderapi.configuration.PlaceholderAPIConfig;
import me.clip.placeholderapi.expansion.manager.LocalExpansionManager;
import org.bukkit.OfflinePlayer;
import org.bukkit.configuration.file.YamlConfiguration;
import org.bukkit.entity.Mob;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.java.JavaPlugin;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.mockbukkit.mockbukkit.MockBukkit;
import org.mockbukkit.mockbukkit.entity.PlayerMock;

/** Through PlaceholderAPI's own registry of expansions, and its own replacer. */
class PlaceholdersTest {
    @RegisterExtension
    final Stage stage = new Stage();
    private LocalExpansionManager expansions;
    private PlayerMock ann;

    @BeforeEach
    void start() {
        Plugin named = MockBukkit.createMockPlugin("PlaceholderAPI");
        PlaceholderAPIPlugin papi = Innards.blank(PlaceholderAPIPlugin.class);
        Innards.set(JavaPlugin.class, papi, "dataFolder", named.getDataFolder());
        Innards.set(JavaPlugin.class, papi, "logger", named.getLogger());
        Innards.set(JavaPlugin.class, papi, "newConfig", new YamlConfiguration());
        expansions = new LocalExpansionManager(papi);
        Innards.set(PlaceholderAPIPlugin.class, papi, "localExpansionManager", expansions);
        Innards.set(PlaceholderAPIPlugin.class, papi, "config", new PlaceholderAPIConfig(papi));
        Innards.set(PlaceholderAPIPlugin.class, null, "instance", papi);

        stage.write("species/scholar.pet.yml", "name: '&bWise Owl'\nhealth: 8\nbehaviors: [scholar]\n");
        stage.write("pet_behaviors/scholar.lua", """
                return ai.module { id = 'fmm:pet/scholar', revision = 1,
                    memories = { pet_Level = { type = 'integer', persistent = true, default = 3 },
                        mood = { type = 'string', default = 'calm' } },
                    behaviors = { ai.behavior { id = 'fmm:pet/scholar', priority = 10, controls = {},
                        tick = function(c) c.pet:set_label('&6Lv ' .. c.memory:get('pet_Level')) end } } }
                """);
        stage.start();
        ann = stage.join("Ann");
    }

    /** On another thread, as scoreboards and chat ask. */
    private String expand(OfflinePlayer player, String text) {
        stage.tick(21);
        return CompletableFuture.supplyAsync(() -> PlaceholderAPI.setPlaceholders(player, text),
                task -> new Thread(task).start()).join();
    }

    @Test
    void countsLimitsAndEachPetThatIsOut() {
        stage.give(ann, "scholar").setHealth(2.25);
        assertEquals("1/1 of 3", expand(ann, "%petmind_out%/%PETMIND_OWNED% of %petmind_max_out%"));
        assertEquals("Wise Owl, Wise Owl, scholar, 3/8, Lv 3, 3", expand(ann, "%petmind_pet_name%, "
                + "%petmind_pet_1_species%, %petmind_pet_species_id%, %petmind_pet_health%/%petmind_pet_max_health%, "
                + "%petmind_pet_label%, %petmind_pet_1_memory_pet_Level%"));

        stage.give(ann, "pal");
        assertEquals(List.of("pal", "scholar"), List.of(
                expand(ann, "%petmind_pet_1_species_id% %petmind_pet_2_species_id%").split(" ")).stream().sorted()
                .toList());
    }

    @Test
    void whatIsAbsentIsEmptyAndAMistakeStaysAsItWasTyped() {
        stage.give(ann, "scholar");
        assertEquals("", expand(ann, "%petmind_pet_2_name%%petmind_pet_memory_mood%%petmind_pet_memory_none%"));
        assertEquals("", expand(null, "%petmind_owned%%petmind_pet_name%"));
        String mistakes = "%petmind_% %petmind_pet_% %petmind_pet_0_name% %petmind_pet_99999999999_name% "
                + "%petmind_pet_2_nam% %petmind_pet_memory_%";
        assertEquals(mistakes, expand(ann, mistakes));
        ann.disconnect();
        assertEquals("", expand(ann, "%petmind_owned%"));
    }

    @Test
    void aNameNeverBecomesAPlaceholderOrAColour() {
        Mob body = stage.give(ann, "pal");
        for (String name : List.of("%petmind_owned%", "{petmind_owned}", "&k<red>#ff0000 \\")) {
            stage.name(ann, body, name);
            String once = expand(ann, "%petmind_pet_name%");
            assertEquals(name.length(), once.length());
            assertEquals(once, PlaceholderAPI.setBracketPlaceholders(ann, expand(ann, once)));
            assertFalse(once.matches(".*[%{}&<#\\\\].*"), once);
        }
        stage.name(ann, body, "小狐 #1 🦊");
        assertEquals("小狐 #1 🦊", expand(ann, "%petmind_pet_name%"));
    }

    @Test
    void everyListedPlaceholderIsKnown() {
        stage.give(ann, "scholar");
        String all = expand(ann, String.join(" ", expansions.getExpansion("petmind").getPlaceholders()));
        assertFalse(all.contains("petmind"), all);
    }

    @Test
    void theyOutliveItsReloadAndEndWithOurPlugin() {
        stage.give(ann, "pal");
        expansions.kill();
        assertEquals("1", expand(ann, "%petmind_owned%"));
        stage.appearing(stage::restart);
        assertEquals("1", expand(ann, "%petmind_owned%"));
        stage.server.getPluginManager().disablePlugin(stage.plugin);
        assertNull(expansions.getExpansion("petmind"));
    }
}
