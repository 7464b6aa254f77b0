package org.bukkit;

import java.util.function.Consumer;
import org.bukkit.block.Biome;
import org.bukkit.entity.Entity;

public interface RegionAccessor extends Keyed {
    Biome getBiome(int a, int b, int c);
    int getHighestBlockYAt(int a, int b, HeightMap c);
    Material getType(int a, int b, int c);
    <T extends Entity> T spawn(Location a, Class<T> b, boolean c, Consumer<? super T> d);
}
