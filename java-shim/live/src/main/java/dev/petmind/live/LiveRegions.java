package dev.petmind.live;

import dev.petmind.bridge.host.Position;
import dev.petmind.bridge.host.RegionFlag;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import net.minestom.server.coordinate.Vec;

/** Stands in for WorldGuard: boxes that deny flags to everyone, made with its commands and WorldEdit's. */
final class LiveRegions {
    private record Region(Vec low, Vec high, Set<RegionFlag> denied) {
        boolean contains(Vec block) {
            return block.max(low).min(high).samePoint(block);
        }
    }

    private final Map<String, Region> regions = new HashMap<>();
    private final Vec[] corners = new Vec[2];

    /** {@code //pos1 X,Y,Z} and {@code //pos2 X,Y,Z}. */
    void select(int corner, String point) {
        int[] parts = Arrays.stream(point.split(",")).mapToInt(Integer::parseInt).toArray();
        corners[corner] = new Vec(parts[0], parts[1], parts[2]);
    }

    /** {@code /rg define NAME}, {@code /rg flag NAME petmind-FLAG deny} and {@code /rg remove NAME}. */
    void run(String[] words) {
        switch (words[1]) {
            case "define" -> regions.put(words[2], new Region(
                    corners[0].min(corners[1]), corners[0].max(corners[1]), EnumSet.noneOf(RegionFlag.class)));
            case "flag" -> regions.get(words[2]).denied()
                    .add(RegionFlag.valueOf(words[3].replace("petmind-", "").toUpperCase(Locale.ROOT)));
            case "remove" -> regions.remove(words[2]);
            default -> throw new IllegalArgumentException("the live server has no command /rg " + words[1]);
        }
    }

    boolean deny(RegionFlag flag, Position at) {
        Vec block = new Vec(Math.floor(at.x()), Math.floor(at.y()), Math.floor(at.z()));
        return regions.values().stream().anyMatch(region -> region.denied().contains(flag) && region.contains(block));
    }
}
