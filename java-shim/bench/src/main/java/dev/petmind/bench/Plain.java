package dev.petmind.bench;

import dev.petmind.bridge.host.Blocks;
import dev.petmind.bridge.host.Place;
import dev.petmind.bridge.host.Vec;
import java.util.List;
import java.util.UUID;

/** Endless flat grass, on a dry morning. */
final class Plain implements Blocks {
    static final int GROUND = 64;

    private static final List<WorldFacts> WORLDS =
            List.of(new WorldFacts(0, Dimension.NORMAL, 1000, false, true, 0, 256));
    private static final BlockFacts AIR = new BlockFacts(0, 0, 0, false, false, false, 0);
    private static final BlockFacts GRASS = new BlockFacts(1, 0, 1, false, false, false, 1);
    private static final List<List<Box>> SHAPES = List.of(List.of(), List.of(new Box(0, 0, 0, 1, 1, 1)));

    @Override
    public List<WorldFacts> worlds() {
        return WORLDS;
    }

    @Override
    public WorldName worldName(int world) {
        return new WorldName("world", new UUID(0, 1));
    }

    @Override
    public BlockFacts block(int world, Cell at) {
        return at.y() < GROUND ? GRASS : AIR;
    }

    @Override
    public List<Box> shape(int shape) {
        return SHAPES.get(shape);
    }

    @Override
    public String blockName(int kind) {
        return kind == AIR.kind() ? "air" : "grass_block";
    }

    @Override
    public short[] section(int world, Cell section) {
        throw World.unused("section");
    }

    @Override
    public List<Cell> campfires(int world, int chunkX, int chunkZ) {
        return List.of();
    }

    @Override
    public Integer surface(int world, int x, int z) {
        return GROUND - 1;
    }

    @Override
    public Climate climate(int world, Cell at) {
        return new Climate("plains", 0.8, 15);
    }

    @Override
    public boolean chunkTicks(int world, int chunkX, int chunkZ) {
        return true;
    }

    @Override
    public boolean grow(int world, Cell at) {
        return false;
    }

    @Override
    public void particles(Place at, String name, int count, Vec spread) {}

    @Override
    public void sound(Place at, String key, float volume, float pitch) {}
}
