package dev.petmind.paper;

import dev.petmind.paper.model.Renderer;
import dev.petmind.paper.model.better.BetterRenderer;
import dev.petmind.paper.placeholders.Expansion;
import dev.petmind.paper.regions.Regions;
import dev.petmind.paper.regions.WorldGuardRegions;
import dev.petmind.paper.service.PetService;
import java.util.Arrays;
import java.util.function.Supplier;
import org.bukkit.plugin.Plugin;

/** Finds the optional plugins that we are compiled against. No class that names one is loaded without it. */
final class Integrations {
    private final Plugin owner;
    private Regions regions;
    private Runnable removePlaceholders;

    Integrations(Plugin owner) {
        this.owner = owner;
    }

    /** Runs before any plugin is enabled. */
    void load() {
        if (find(WorldGuardRegions.PLUGIN_NAME) != null) {
            regions = attempt(WorldGuardRegions.PLUGIN_NAME, "7.0", "Regions have no say about pets",
                    () -> WorldGuardRegions.registerFlags(owner.getLogger()));
        }
    }

    /** Null without WorldGuard. */
    Regions regions() {
        return isEnabled(WorldGuardRegions.PLUGIN_NAME) ? regions : null;
    }

    /** Null without BetterModel. */
    Renderer betterModel() {
        return !isEnabled(BetterRenderer.PLUGIN_NAME) ? null
                : attempt(BetterRenderer.PLUGIN_NAME, "2.2", "Pets will not wear its models",
                        () -> BetterRenderer.connect(owner.getLogger()));
    }

    /** Has copies of players' pets kept from the start, if there is anybody to read them. */
    void offer(PetService pets) {
        if (isEnabled(Expansion.PLUGIN_NAME)) {
            removePlaceholders = attempt(Expansion.PLUGIN_NAME, "2.12", "There are no placeholders for pets",
                    () -> Expansion.install(owner, pets));
        }
        if (removePlaceholders != null || hasDependants()) {
            pets.keepCopies();
        }
    }

    void withdraw() {
        if (removePlaceholders != null) {
            removePlaceholders.run();
            removePlaceholders = null;
        }
    }

    private boolean hasDependants() {
        String us = owner.getPluginMeta().getName();
        return Arrays.stream(owner.getServer().getPluginManager().getPlugins()).map(Plugin::getPluginMeta)
                .anyMatch(it -> it.getPluginDependencies().contains(us) || it.getPluginSoftDependencies().contains(us));
    }

    private Plugin find(String name) {
        return owner.getServer().getPluginManager().getPlugin(name);
    }

    private boolean isEnabled(String name) {
        Plugin plugin = find(name);
        return plugin != null && plugin.isEnabled();
    }

    private <T> T attempt(String name, String version, String loss, Supplier<T> connect) {
        try {
            return connect.get();
        } catch (RuntimeException | LinkageError mismatch) {
            owner.getLogger().warning(loss + ", because this " + name + " does not work with PetMind (" + mismatch
                    + "). PetMind was written for its version " + version + ".");
            return null;
        }
    }
}
