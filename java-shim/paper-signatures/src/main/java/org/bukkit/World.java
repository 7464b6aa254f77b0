package org.bukkit;

import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import net.kyori.adventure.audience.Audience;
import org.bukkit.block.Block;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Item;
import org.bukkit.generator.WorldInfo;
import org.bukkit.inventory.ItemStack;
import org.bukkit.metadata.Metadatable;
import org.bukkit.persistence.PersistentDataHolder;

public interface World extends RegionAccessor, WorldInfo, Metadatable, PersistentDataHolder, Audience {
    Block getBlockAt(int a, int b, int c);
    Chunk getChunkAt(int a, int b);
    Difficulty getDifficulty();
    List<Entity> getEntities();
    Chunk[] getLoadedChunks();
    long getFullTime();
    <T> T getGameRuleValue(GameRule<T> a);
    Collection<Entity> getNearbyEntities(Location a, double b, double c, double d);
    double getTemperature(int a, int b, int c);
    WorldBorder getWorldBorder();
    boolean hasStorm();
    boolean isChunkLoaded(int a, int b);
    void playSound(Location a, String b, SoundCategory c, float d, float e);
    void spawnParticle(Particle a, Location b, int c, double d, double e, double f, double g);
    Item dropItem(Location a, ItemStack b, Consumer<? super Item> c);
    enum Environment {}
}
