package dev.petmind.paper.placeholders;

import dev.petmind.api.Pets;
import java.util.List;
import java.util.Optional;
import me.clip.placeholderapi.expansion.PlaceholderExpansion;
import org.bukkit.OfflinePlayer;
import org.bukkit.plugin.Plugin;

/** Answers {@code %petmind_...%} on any thread. This class loads only beside PlaceholderAPI. */
public final class Expansion extends PlaceholderExpansion {
    public static final String PLUGIN_NAME = "PlaceholderAPI";

    private final String version;
    private final Pets pets;

    private Expansion(String version, Pets pets) {
        this.version = version;
        this.pets = pets;
    }

    /** Gives what takes the placeholders away again. */
    public static Runnable install(Plugin owner, Pets pets) {
        Expansion expansion = new Expansion(owner.getPluginMeta().getVersion(), pets);
        if (!expansion.register()) {
            throw new IllegalStateException("it refused the expansion");
        }
        return () -> {
            if (expansion.getPlaceholderAPI() != null) {
                expansion.unregister();
            }
        };
    }

    @Override
    public String getIdentifier() {
        return "petmind";
    }

    @Override
    public String getAuthor() {
        return "PetMind";
    }

    @Override
    public String getVersion() {
        return version;
    }

    /** Or else {@code /papi reload} would drop it. */
    @Override
    public boolean persist() {
        return true;
    }

    /** For {@code /papi info} and tab completion. */
    @Override
    public List<String> getPlaceholders() {
        return List.of("%petmind_owned%", "%petmind_out%", "%petmind_max_owned%", "%petmind_max_out%",
                "%petmind_pet_1_name%", "%petmind_pet_1_species%", "%petmind_pet_1_species_id%",
                "%petmind_pet_1_health%", "%petmind_pet_1_max_health%", "%petmind_pet_1_label%",
                "%petmind_pet_1_memory_<name>%");
    }

    @Override
    public String onRequest(OfflinePlayer player, String key) {
        return Placeholders.answer(player == null ? Optional.empty() : pets.of(player.getUniqueId()), key);
    }
}
