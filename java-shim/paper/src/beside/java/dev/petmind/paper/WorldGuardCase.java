package dev.petmind.paper;

import com.sk89q.worldedit.bukkit.BukkitAdapter;
import com.sk89q.worldedit.bukkit.WorldEditPlugin;
import com.sk89q.worldedit.math.BlockVector3;
import com.sk89q.worldedit.util.lifecycle.SimpleLifecycled;
import com.sk89q.worldedit.world.World;
import com.sk89q.worldguard.WorldGuard;
import com.sk89q.worldguard.bukkit.BukkitConfigurationManager;
import com.sk89q.worldguard.bukkit.BukkitWorldConfiguration;
import com.sk89q.worldguard.bukkit.WorldGuardPlugin;
import com.sk89q.worldguard.internal.platform.WorldGuardPlatform;
import com.sk89q.worldguard.protection.flags.Flags;
import com.sk89q.worldguard.protection.flags.StateFlag;
import com.sk89q.worldguard.protection.flags.registry.SimpleFlagRegistry;
import com.sk89q.worldguard.protection.managers.RegionManager;
import com.sk89q.worldguard.protection.managers.index.HashMapIndex;
import com.sk89q.worldguard.protection.managers.storage.MemoryRegionDatabase;
import com.sk89q.worldguard.protection.regions.ProtectedCuboidRegion;
import com.sk89q.worldguard.protection.regions.ProtectedRegion;
import com.sk89q.worldguard.protection.regions.RegionContainer;
import dev.petmind.paper.rig.Mocks;
import dev.petmind.paper.rig.Stage;
import java.util.Map;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.plugin.Plugin;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.mockbukkit.mockbukkit.MockBukkit;

/** WorldGuard's own flags, regions and queries, over one world whose regions are in memory. */
abstract class WorldGuardCase {
    @RegisterExtension
    final Stage stage = new Stage();
    final SimpleFlagRegistry flags = (SimpleFlagRegistry) WorldGuard.getInstance().getFlagRegistry();
    private final RegionManager regions =
            new RegionManager(new MemoryRegionDatabase(), new HashMapIndex.Factory(), flags);

    @BeforeEach
    void install() {
        flags.setInitialized(false);
        ((Map<?, ?>) Innards.get(flags, "flags")).keySet().removeIf(name -> name.toString().startsWith("petmind"));
        WorldEditPlugin worldEdit = Innards.blank(WorldEditPlugin.class);
        Innards.set(WorldEditPlugin.class, worldEdit, "adapter", SimpleLifecycled.invalid());
        Innards.set(WorldEditPlugin.class, null, "INSTANCE", worldEdit);
        Innards.set(WorldGuardPlugin.class, null, "inst", Innards.blank(WorldGuardPlugin.class));

        BukkitWorldConfiguration withRegions = Innards.blank(BukkitWorldConfiguration.class);
        withRegions.useRegions = true;
        BukkitConfigurationManager settings = new BukkitConfigurationManager(WorldGuardPlugin.inst()) {
            @Override
            public BukkitWorldConfiguration get(World world) {
                return withRegions;
            }
        };
        Container container = new Container();
        WorldGuard.getInstance().setPlatform(Mocks.proxy(WorldGuardPlatform.class,
                (proxy, method, with) -> "getRegionContainer".equals(method.getName()) ? container : settings));
        Plugin named = MockBukkit.createMockPlugin("WorldGuard");
        stage.server.getPluginManager().registerEvents(container, named);
        stage.server.getScheduler().runTaskTimer(named, container::forget, 2, 2);
    }

    /** A region from one x to another, with one flag set. */
    ProtectedRegion region(int from, int to, String flag, StateFlag.State state) {
        ProtectedRegion region = new ProtectedCuboidRegion("region" + regions.size(), BlockVector3.at(from, 0, -20),
                BlockVector3.at(to, 64, 20));
        region.setFlag((StateFlag) flags.get(flag), state);
        regions.addRegion(region);
        return region;
    }

    private final class Container extends RegionContainer implements Listener {
        @Override
        public RegionManager get(World world) {
            return regions;
        }

        @Override
        protected RegionManager load(World world) {
            return regions;
        }

        void forget() {
            cache.invalidateAll();
        }

        /** WorldGuard's own listener needs all of WorldEdit running. This asks what it asks, at the same priority. */
        @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
        void onSpawn(CreatureSpawnEvent event) {
            event.setCancelled(!createQuery().getApplicableRegions(BukkitAdapter.adapt(event.getLocation()))
                    .testState(null, Flags.MOB_SPAWNING));
        }
    }
}
