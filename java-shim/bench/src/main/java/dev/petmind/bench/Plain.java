package dev.petmind.bench;

import dev.petmind.bridge.host.BlockInfo;
import dev.petmind.bridge.host.BlockPos;
import dev.petmind.bridge.host.Blocks;
import dev.petmind.bridge.host.Box;
import dev.petmind.bridge.host.Climate;
import dev.petmind.bridge.host.Environment;
import dev.petmind.bridge.host.Position;
import dev.petmind.bridge.host.Vec3;
import dev.petmind.bridge.host.WorldName;
import dev.petmind.bridge.host.WorldState;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** Endless flat grass, on a dry morning. */
class Plain implements Blocks {
    static final int GROUND = 64;
    static final BlockInfo AIR = new BlockInfo(0, 0, 0, false, false, false, 0);
    static final BlockInfo GRASS = new BlockInfo(1, 0, 1, false, false, false, 1);

    private static final List<WorldState> WORLDS =
            List.of(new WorldState(0, Environment.NORMAL, 1000, false, true, 0, 256));
    private static final List<List<Box>> SHAPES = List.of(List.of(), List.of(new Box(0, 0, 0, 1, 1, 1)));

    /** Where a player is after walking for this many ticks. */
    Position playerAt(int player, long ticks) {
        return Workload.playerAt(player, ticks);
    }

    @Override
    public List<WorldState> worlds() {
        return WORLDS;
    }

    @Override
    public WorldName worldName(int world) {
        return new WorldName("world", new UUID(0, 1));
    }

    @Override
    public List<BlockInfo> blockColumn(int world, BlockPos lowest, int count) {
        List<BlockInfo> column = new ArrayList<>(count);
        for (int up = 0; up < count; up++) {
            column.add(block(world, new BlockPos(lowest.x(), lowest.y() + up, lowest.z())));
        }
        return column;
    }

    @Override
    public boolean isAir(int world, BlockPos low, BlockPos high) {
        for (int x = low.x(); x <= high.x(); x++) {
            for (int z = low.z(); z <= high.z(); z++) {
                for (int y = low.y(); y <= high.y(); y++) {
                    if (isSolid(x, y, z)) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    @Override
    public BlockInfo block(int world, BlockPos at) {
        return isSolid(at.x(), at.y(), at.z()) ? GRASS : AIR;
    }

    boolean isSolid(int x, int y, int z) {
        return y < GROUND;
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
    public short[] section(int world, BlockPos section) {
        throw World.unused("section");
    }

    @Override
    public List<BlockPos> campfires(int world, int chunkX, int chunkZ) {
        return List.of();
    }

    @Override
    public Integer surface(int world, int x, int z) {
        return GROUND - 1;
    }

    @Override
    public Climate climate(int world, BlockPos at) {
        return new Climate("plains", 0.8, 15);
    }

    @Override
    public boolean chunkTicks(int world, int chunkX, int chunkZ) {
        return true;
    }

    @Override
    public boolean grow(int world, BlockPos at) {
        return false;
    }

    @Override
    public void particles(Position at, String name, int count, Vec3 spread) {}

    @Override
    public void sound(Position at, String key, float volume, float pitch) {}
}
