package dev.petmind.paper.regions;

import dev.petmind.bridge.host.RegionFlag;
import org.bukkit.Location;
import org.bukkit.entity.Player;

/** The regions of a protection plugin. */
public interface Regions {
    /** {@code player} is null for a stranger. */
    boolean deny(RegionFlag flag, Location at, Player player);
}
