package dev.petmind.paper.host;

import dev.petmind.api.PetDeathEvent;
import dev.petmind.api.PetMountEvent;
import dev.petmind.api.PetNameEvent;
import dev.petmind.api.PetReleaseEvent;
import dev.petmind.api.PetSpawnEvent;
import dev.petmind.api.PetTameEvent;
import dev.petmind.api.PetsReloadedEvent;
import dev.petmind.bridge.Incidents;
import dev.petmind.bridge.host.Incident;
import dev.petmind.bridge.host.IncidentKind;
import dev.petmind.bridge.host.LogLevel;
import dev.petmind.bridge.host.Overview;
import dev.petmind.bridge.host.Platform;
import dev.petmind.bridge.host.Position;
import dev.petmind.bridge.host.RegionFlag;
import dev.petmind.bridge.host.RegistryKind;
import dev.petmind.paper.regions.Regions;
import dev.petmind.paper.regions.SpawnWaiver;
import dev.petmind.paper.service.PetService;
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

/** The console, the registries, the incidents, and what passes to and from other plugins. */
final class PaperPlatform implements Platform {
    private final Server server;
    private final Worlds worlds;
    private final Incidents incidents;
    private final Logger logger;
    private final RecentWarnings warnings;
    private final PetService service;
    /** Null without a plugin that has any. */
    private final Regions regions;
    private final SpawnWaiver waiver;

    PaperPlatform(Server server, Worlds worlds, Incidents incidents, Logger logger, RecentWarnings warnings,
            PetService service, Regions regions, SpawnWaiver waiver) {
        this.server = server;
        this.worlds = worlds;
        this.incidents = incidents;
        this.logger = logger;
        this.warnings = warnings;
        this.service = service;
        this.regions = regions;
        this.waiver = waiver;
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
        return regions != null;
    }

    @Override
    public boolean regionDenies(RegionFlag flag, Position at, UUID player) {
        Location location = worlds.location(at);
        return location.getWorld() != null
                && regions.deny(flag, location, player == null ? null : server.getPlayer(player));
    }

    @Override
    public void waiveMobSpawning(UUID pet) {
        waiver.grant(pet);
    }

    @Override
    public boolean announceSpawn(UUID pet, String species, String variant, UUID owner, Position at) {
        // The last spawn may have failed before it came to an event.
        waiver.grant(null);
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

    @Override
    public boolean reportNaming(UUID pet, String species, String variant, UUID playerId, String name) {
        Player player = server.getPlayer(playerId);
        return player == null || !new PetNameEvent(pet, species, variant, player, name).callEvent();
    }

    @Override
    public boolean reportRelease(UUID pet, String species, String variant, UUID playerId) {
        Player player = server.getPlayer(playerId);
        return player == null || !new PetReleaseEvent(pet, species, variant, player).callEvent();
    }

    @Override
    public boolean reportDeath(UUID pet, String species, String variant, UUID owner, Position at, boolean permanent) {
        return !new PetDeathEvent(pet, species, variant, owner, worlds.location(at), permanent).callEvent();
    }

    @Override
    public void showOverview(UUID player, Overview overview) {
        service.show(player, overview);
    }

    @Override
    public void confirmGift(UUID given, UUID stored) {
        service.confirm(given, stored);
    }
}
