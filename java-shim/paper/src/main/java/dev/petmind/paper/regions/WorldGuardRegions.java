package dev.petmind.paper.regions;

import com.sk89q.worldedit.bukkit.BukkitAdapter;
import com.sk89q.worldguard.LocalPlayer;
import com.sk89q.worldguard.WorldGuard;
import com.sk89q.worldguard.bukkit.WorldGuardPlugin;
import com.sk89q.worldguard.protection.flags.Flags;
import com.sk89q.worldguard.protection.flags.StateFlag;
import com.sk89q.worldguard.protection.flags.registry.FlagRegistry;
import com.sk89q.worldguard.protection.regions.RegionQuery;
import dev.petmind.bridge.host.RegionFlag;
import java.util.EnumMap;
import java.util.Map;
import java.util.logging.Logger;
import org.bukkit.Location;
import org.bukkit.entity.Player;

/** WorldGuard 7's regions. This class loads only beside it. */
public final class WorldGuardRegions implements Regions {
    public static final String PLUGIN_NAME = "WorldGuard";

    /** Lacks those that could not be registered. */
    private final Map<RegionFlag, StateFlag> flags = new EnumMap<>(RegionFlag.class);

    private WorldGuardRegions() {}

    /** WorldGuard takes new flags only until it is enabled, so this is for {@code onLoad}. */
    public static Regions registerFlags(Logger logger) {
        WorldGuardRegions regions = new WorldGuardRegions();
        regions.register(RegionFlag.PETS, "petmind-pets", logger);
        regions.register(RegionFlag.RIDE, "petmind-ride", logger);
        regions.register(RegionFlag.HARM, "petmind-harm", logger);
        regions.flags.put(RegionFlag.MOB_SPAWNING, Flags.MOB_SPAWNING);
        return regions;
    }

    private void register(RegionFlag flag, String name, Logger logger) {
        FlagRegistry registry = WorldGuard.getInstance().getFlagRegistry();
        try {
            // It is there already when a plugin manager loads PetMind for a second time.
            if (registry.get(name) == null) {
                registry.register(new StateFlag(name, true));
            }
        } catch (IllegalStateException tooLate) {
            logger.warning("The flag " + name + " needs a restart of the server, since WorldGuard is running already.");
            return;
        }
        if (registry.get(name) instanceof StateFlag known) {
            flags.put(flag, known);
        } else {
            logger.warning("The flag " + name + " has no effect, because WorldGuard has another kind of flag by that "
                    + "name. Restart the server, without the plugin that adds it if there is one.");
        }
    }

    @Override
    public boolean deny(RegionFlag flag, Location at, Player player) {
        StateFlag asked = flags.get(flag);
        if (asked == null) {
            return false;
        }
        LocalPlayer subject = player == null ? null : WorldGuardPlugin.inst().wrapPlayer(player);
        RegionQuery query = WorldGuard.getInstance().getPlatform().getRegionContainer().createQuery();
        return query.queryState(BukkitAdapter.adapt(at), subject, asked) == StateFlag.State.DENY;
    }
}
