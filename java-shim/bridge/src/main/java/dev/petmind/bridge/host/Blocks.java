package dev.petmind.bridge.host;

import java.util.List;
import java.util.UUID;

/** Worlds and their blocks. A null answer means that the chunk is not loaded. */
public interface Blocks {
    /** The kinds of world. */
    enum Dimension { NORMAL, NETHER, THE_END, CUSTOM }

    /** A loaded world. Its {@code id} is never given to another. */
    record WorldFacts(
            int id, Dimension dimension, long fullTime, boolean storm, boolean mobSpawning, int minY, int maxY) {}

    /** What a world is called, by people and in storage. */
    record WorldName(String name, UUID uuid) {}

    /** A block's position. */
    record Cell(int x, int y, int z) {}

    /**
     * A block. Its collision shape reaches from {@code bottom} to {@code top} above its own y, and has the number
     * {@code shape}, which is fixed while the host runs. Where that is null, the block fills its whole width.
     */
    record BlockFacts(
            int kind, float bottom, float top, boolean waterlogged, boolean lit, boolean canGrow, Integer shape) {}

    /** One box of a collision shape, measured from its block's lowest corner. */
    record Box(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {}

    /** The surroundings of a block. */
    record Climate(String biome, double temperature, int light) {}

    List<WorldFacts> worlds();

    WorldName worldName(int world);

    BlockFacts block(int world, Cell at);

    /** The boxes of a collision shape; null for an unknown number. */
    List<Box> shape(int shape);

    String blockName(int kind);

    /** The 4,096 kinds in a section, at index {@code y * 256 + z * 16 + x}. */
    short[] section(int world, Cell section);

    List<Cell> campfires(int world, int chunkX, int chunkZ);

    /** The y of the highest block that stops rain. */
    Integer surface(int world, int x, int z);

    Climate climate(int world, Cell at);

    boolean chunkTicks(int world, int chunkX, int chunkZ);

    /** Grows a plant by one stage; false when it did not grow. */
    boolean grow(int world, Cell at);

    void particles(Place at, String name, int count, Vec spread);

    void sound(Place at, String key, float volume, float pitch);
}
