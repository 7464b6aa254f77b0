package dev.petmind.live;

import dev.petmind.bridge.Incidents;
import dev.petmind.bridge.host.Incident;
import dev.petmind.bridge.host.IncidentKind;
import dev.petmind.bridge.host.LogLevel;
import dev.petmind.bridge.host.Platform;
import dev.petmind.bridge.host.Position;
import dev.petmind.bridge.host.RegionFlag;
import dev.petmind.bridge.host.RegistryKind;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import net.kyori.adventure.key.Keyed;
import net.minestom.server.MinecraftServer;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.instance.block.Block;
import net.minestom.server.item.Material;
import net.minestom.server.particle.Particle;
import net.minestom.server.potion.PotionEffect;
import net.minestom.server.sound.SoundEvent;

/** The console, the registries, the regions and the incidents. There are no other plugins to tell of anything. */
final class LivePlatform implements Platform {
    private final Incidents incidents;
    private final LiveRegions regions;
    private final List<String> warnings = new ArrayList<>();

    LivePlatform(Incidents incidents, LiveRegions regions) {
        this.incidents = incidents;
        this.regions = regions;
    }

    @Override
    public void log(LogLevel level, String text) {
        System.out.println("[" + (level == LogLevel.WARNING ? "WARN" : "INFO") + "]: [PetMind] " + text);
        if (level == LogLevel.WARNING) {
            warnings.add(text);
        }
    }

    @Override
    public List<String> recentWarnings() {
        return List.copyOf(warnings);
    }

    @Override
    public List<String> versions() {
        return List.of("Minestom for " + MinecraftServer.VERSION_NAME, "Java " + Runtime.version());
    }

    @Override
    public List<String> names(RegistryKind registry) {
        Stream<? extends Keyed> entries = switch (registry) {
            case BIOME -> MinecraftServer.getBiomeRegistry().keys().stream();
            case BLOCK -> Block.values().stream();
            case EFFECT -> PotionEffect.values().stream();
            case ITEM -> Material.values().stream();
            // Of all living things, only mobs have a range in which they follow.
            case MOB -> EntityType.values().stream()
                    .filter(type -> type.defaultAttributes().containsKey(Attribute.FOLLOW_RANGE));
            case PARTICLE -> Particle.values().stream();
        };
        return entries.map(entry -> entry.key().value()).sorted().toList();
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
    public List<String> sounds() {
        return SoundEvent.values().stream().map(sound -> sound.key().value()).sorted().toList();
    }

    /** Here each particle has default data. */
    @Override
    public List<String> particlesWithData() {
        return List.of();
    }

    @Override
    public boolean hasRegions() {
        return true;
    }

    @Override
    public boolean regionDenies(RegionFlag flag, Position at, UUID player) {
        return regions.deny(flag, at);
    }

    @Override
    public boolean announceSpawn(UUID pet, String species, String variant, UUID owner, Position at) {
        return true;
    }

    @Override
    public boolean announceTame(UUID pet, String species, String variant, UUID player, UUID body) {
        return true;
    }

    @Override
    public boolean announceMount(UUID pet, String species, String variant, UUID player, UUID body) {
        return true;
    }

    @Override
    public boolean announceReloaded() {
        return true;
    }

    @Override
    public boolean reportNaming(UUID pet, String species, String variant, UUID player, String name) {
        return false;
    }

    @Override
    public boolean reportRelease(UUID pet, String species, String variant, UUID player) {
        return false;
    }

    @Override
    public boolean reportDeath(UUID pet, String species, String variant, UUID owner, Position at, boolean permanent) {
        return false;
    }
}
