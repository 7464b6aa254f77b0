package dev.petmind.paper.host;

import dev.petmind.api.PetMountEvent;
import dev.petmind.api.PetSpawnEvent;
import dev.petmind.api.PetTameEvent;
import dev.petmind.api.PetsReloadedEvent;
import dev.petmind.bridge.Incidents;
import dev.petmind.bridge.host.Incident;
import dev.petmind.bridge.host.IncidentKind;
import dev.petmind.bridge.host.LogLevel;
import dev.petmind.bridge.host.Platform;
import dev.petmind.bridge.host.Position;
import dev.petmind.bridge.host.RegionFlag;
import dev.petmind.bridge.host.RegistryKind;
import io.papermc.paper.registry.RegistryKey;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.bukkit.Keyed;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.Registry;
import org.bukkit.Server;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.plugin.Plugin;

/** The console, the registries, the incidents, and the events for other plugins. */
final class PaperPlatform implements Platform {
    private final Server server;
    private final Worlds worlds;
    private final Incidents incidents;
    private final Logger logger;
    private final RecentWarnings warnings;

    PaperPlatform(Server server, Worlds worlds, Incidents incidents, Logger logger, RecentWarnings warnings) {
        this.server = server;
        this.worlds = worlds;
        this.incidents = incidents;
        this.logger = logger;
        this.warnings = warnings;
    }

    @Override
    public void log(LogLevel level, String text) {
        logger.log(level == LogLevel.WARNING ? Level.WARNING : Level.INFO, text);
    }

    @Override
    public List<String> recentWarnings() {
        return warnings.list();
    }

    @Override
    public List<String> versions() {
        List<String> lines = new ArrayList<>();
        lines.add(server.getName() + " " + server.getVersion());
        lines.add("Java " + Runtime.version());
        for (Plugin plugin : server.getPluginManager().getPlugins()) {
            lines.add(plugin.getPluginMeta().getDisplayName() + (plugin.isEnabled() ? "" : ", disabled"));
        }
        return lines;
    }

    @Override
    public List<String> names(RegistryKind registry) {
        return switch (registry) {
            case BIOME -> names(Keys.registry(RegistryKey.BIOME), biome -> true);
            case BLOCK -> names(Registry.MATERIAL, Material::isBlock);
            case EFFECT -> names(Keys.registry(RegistryKey.MOB_EFFECT), effect -> true);
            case ITEM -> names(Registry.MATERIAL, Material::isItem);
            case MOB -> names(Registry.ENTITY_TYPE, type -> PaperBodies.mobClass(type) != null);
            case PARTICLE -> names(Registry.PARTICLE_TYPE, particle -> particle.getDataType() == Void.class);
        };
    }

    @Override
    public List<String> sounds() {
        return names(Keys.registry(RegistryKey.SOUND_EVENT), sound -> true);
    }

    @Override
    public List<String> particlesWithData() {
        return names(Registry.PARTICLE_TYPE, particle -> particle.getDataType() != Void.class);
    }

    private static <T extends Keyed> List<String> names(Registry<T> registry, Predicate<T> wanted) {
        return registry.stream().filter(wanted).map(Keys::name).sorted().toList();
    }

    @Override
    public void listen(List<IncidentKind> kinds) {
        incidents.listen(kinds);
    }

    @Override
    public List<Incident> takeIncidents() {
        return incidents.take();
    }

    @Override
    public boolean hasRegions() {
        return false;
    }

    @Override
    public boolean regionDenies(RegionFlag flag, Position at, UUID player) {
        return false;
    }

    @Override
    public void waiveMobSpawning(UUID pet) {}

    @Override
    public boolean announceSpawn(UUID pet, String species, String variant, UUID owner, Position at) {
        Location location = worlds.loadedLocation(at);
        return location != null && new PetSpawnEvent(pet, species, variant, owner, location).callEvent();
    }

    @Override
    public boolean announceTame(UUID pet, String species, String variant, UUID playerId, UUID bodyId) {
        Player player = server.getPlayer(playerId);
        Entity body = server.getEntity(bodyId);
        return player != null && body != null
                && new PetTameEvent(pet, species, variant, player, body).callEvent();
    }

    @Override
    public boolean announceMount(UUID pet, String species, String variant, UUID playerId, UUID bodyId) {
        Player player = server.getPlayer(playerId);
        Entity body = server.getEntity(bodyId);
        return player != null && body != null
                && new PetMountEvent(pet, species, variant, player, body).callEvent();
    }

    @Override
    public boolean announceReloaded() {
        return new PetsReloadedEvent().callEvent();
    }
}
