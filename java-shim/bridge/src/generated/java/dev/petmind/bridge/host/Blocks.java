// Generated from the engine's world interface by `cargo xtask bridge`. Do not edit.
package dev.petmind.bridge.host;

import java.util.List;

/** Questions about worlds and blocks, and what can be done there. null means that the chunk is not loaded. */
public interface Blocks {
    /** The loaded worlds. */
    List<WorldState> worlds();

    /** The name of a world that {@code Blocks::worlds} has listed. */
    WorldName worldName(int world);

    /**
     * One block, with the number of its collision shape. A block with no number fills its column from {@code
     * Block::bottom} to {@code Block::top}. Above and below the world's limits there is air.
     */
    default BlockInfo block(int world, BlockPos at) {
        throw new UnsupportedOperationException("this host has no block");
    }

    /**
     * So many blocks from one upward, each as {@code Blocks::shaped_block} gives it; none when the chunk is not loaded.
     */
    default List<BlockInfo> blockColumn(int world, BlockPos lowest, int count) {
        throw new UnsupportedOperationException("this host has no blockColumn");
    }

    /**
     * Whether all blocks from one corner to another are loaded and are air of some kind. A host may always say no, and
     * is then asked for them one by one.
     */
    default boolean isAir(int world, BlockPos low, BlockPos high) {
        throw new UnsupportedOperationException("this host has no isAir");
    }

    /** The boxes of a collision shape, measured from its block's lowest corner; null for an unknown number. */
    default List<Box> shape(int shape) {
        throw new UnsupportedOperationException("this host has no shape");
    }

    /** The name of a kind of block. */
    String blockName(int kind);

    /**
     * The kinds in a 16 × 16 × 16 section, at index {@code y * 256 + z * 16 + x}. {@code section} is a block position
     * over 16.
     */
    short[] section(int world, BlockPos section);

    /** The campfires of both kinds in a chunk, lit or not. */
    List<BlockPos> campfires(int world, int chunkX, int chunkZ);

    /** The y of the highest block in a column that stops rain: a solid block, leaves or a liquid. */
    Integer surface(int world, int columnX, int columnZ);

    /** The biome and light at a block. */
    Climate climate(int world, BlockPos at);

    /** Whether a chunk is loaded and ticks its entities. */
    boolean chunkTicks(int world, int chunkX, int chunkZ);

    /** The room inside a world's border, whose height means nothing; null when it has no border. */
    default Box border(int world) {
        throw new UnsupportedOperationException("this host has no border");
    }

    /** Grows a plant by exactly one stage through the server's cancellable event; false when it did not grow. */
    boolean grow(int world, BlockPos at);

    /** Shows {@code count} particles within {@code spread} blocks of a place. */
    void particles(Position at, String name, int count, Vec3 spread);

    /** Plays a sound by its key, such as {@code entity.bee.sting}. */
    void sound(Position at, String key, float volume, float pitch);

    /** The key of the sound that a step on a block makes. */
    default String stepSound(int world, BlockPos at) {
        throw new UnsupportedOperationException("this host has no stepSound");
    }

    /** Starts or stops keeping the chunks that load. Each start begins with those that are loaded already. */
    default void watchChunks(boolean on) {
        throw new UnsupportedOperationException("this host has no watchChunks");
    }

    /** The chunks that have been kept since the last call, oldest first. */
    default List<LoadedChunk> takeLoadedChunks() {
        throw new UnsupportedOperationException("this host has no takeLoadedChunks");
    }

    /** The text under a namespaced key in a chunk's persistent data. */
    default String chunkData(int world, int chunkX, int chunkZ, String key) {
        throw new UnsupportedOperationException("this host has no chunkData");
    }

    /** Sets such a text; false when the chunk is not loaded. */
    default boolean setChunkData(int world, int chunkX, int chunkZ, String key, String text) {
        throw new UnsupportedOperationException("this host has no setChunkData");
    }
}
