package dev.petmind.live;

import dev.petmind.bridge.host.BlockInfo;
import dev.petmind.bridge.host.BlockPos;
import dev.petmind.bridge.host.Blocks;
import dev.petmind.bridge.host.Box;
import dev.petmind.bridge.host.Climate;
import dev.petmind.bridge.host.Environment;
import dev.petmind.bridge.host.LoadedChunk;
import dev.petmind.bridge.host.Position;
import dev.petmind.bridge.host.Vec3;
import dev.petmind.bridge.host.WorldName;
import dev.petmind.bridge.host.WorldState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.kyori.adventure.key.Key;
import net.kyori.adventure.sound.Sound;
import net.minestom.server.collision.BoundingBox;
import net.minestom.server.collision.Shape;
import net.minestom.server.collision.ShapeImpl;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.block.Block;
import net.minestom.server.network.packet.server.play.ParticlePacket;
import net.minestom.server.particle.Particle;

/** One world of plains, empty until the client builds in it. Shapes are Minestom's. It is lit, and nothing grows. */
final class LiveBlocks implements Blocks {
    private static final int SIDE = Chunk.CHUNK_SECTION_SIZE;

    private final Instance world;
    private final Physics physics;
    private final int minY;
    private final int maxY;
    private final Set<BlockPos> campfires = new HashSet<>();
    private final List<List<Box>> shapes = new ArrayList<>();
    private final Map<List<BoundingBox>, Integer> numbers = new HashMap<>();

    LiveBlocks(Instance world, Physics physics) {
        this.world = world;
        this.physics = physics;
        minY = world.getCachedDimensionType().minY();
        maxY = world.getCachedDimensionType().maxY();
    }

    void set(int x, int y, int z, Block block) {
        world.setBlock(x, y, z, block, false);
        physics.blockChanged(x, y, z, block);
        if (block.compare(Block.CAMPFIRE) || block.compare(Block.SOUL_CAMPFIRE)) {
            campfires.add(new BlockPos(x, y, z));
        } else {
            campfires.remove(new BlockPos(x, y, z));
        }
    }

    @Override
    public List<WorldState> worlds() {
        boolean storm = world.getWeather().isRaining();
        return List.of(new WorldState(Places.WORLD, Environment.NORMAL, world.getTime(), storm, true, minY, maxY));
    }

    @Override
    public WorldName worldName(int number) {
        return new WorldName("world", world.getUuid());
    }

    @Override
    public List<BlockInfo> blockColumn(int world, BlockPos lowest, int count) {
        List<BlockInfo> column = new ArrayList<>(count);
        for (int up = 0; up < count; up++) {
            column.add(block(world, new BlockPos(lowest.x(), lowest.y() + up, lowest.z())));
        }
        return column.contains(null) ? List.of() : column;
    }

    @Override
    public boolean isAir(int number, BlockPos low, BlockPos high) {
        for (int x = low.x(); x <= high.x(); x++) {
            for (int z = low.z(); z <= high.z(); z++) {
                for (int y = low.y(); y <= high.y(); y++) {
                    if (!isLoaded(x, z) || !get(x, y, z).isAir()) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    @Override
    public BlockInfo block(int number, BlockPos at) {
        if (!isLoaded(at.x(), at.z())) {
            return null;
        }
        Block block = get(at.x(), at.y(), at.z());
        Shape shape = block.registry().collisionShape();
        return new BlockInfo(block.id(), (float) shape.relativeStart().y(), (float) shape.relativeEnd().y(),
                "true".equals(block.getProperty("waterlogged")), "true".equals(block.getProperty("lit")), false,
                numbers.computeIfAbsent(((ShapeImpl) shape).boundingBoxes(), this::number));
    }

    private int number(List<BoundingBox> boxes) {
        shapes.add(boxes.stream()
                .map(b -> new Box(b.minX(), b.minY(), b.minZ(), b.maxX(), b.maxY(), b.maxZ()))
                .toList());
        return shapes.size() - 1;
    }

    @Override
    public List<Box> shape(int number) {
        return shapes.get(number);
    }

    @Override
    public String blockName(int kind) {
        return Block.fromBlockId(kind).key().value();
    }

    @Override
    public short[] section(int number, BlockPos section) {
        if (!world.isChunkLoaded(section.x(), section.z())) {
            return null;
        }
        short[] kinds = new short[SIDE * SIDE * SIDE];
        for (int i = 0; i < kinds.length; i++) {
            int y = section.y() * SIDE + i / (SIDE * SIDE);
            kinds[i] = (short) get(section.x() * SIDE + i % SIDE, y, section.z() * SIDE + i / SIDE % SIDE).id();
        }
        return kinds;
    }

    @Override
    public List<BlockPos> campfires(int number, int chunkX, int chunkZ) {
        return !world.isChunkLoaded(chunkX, chunkZ) ? null : campfires.stream()
                .filter(at -> Math.floorDiv(at.x(), SIDE) == chunkX && Math.floorDiv(at.z(), SIDE) == chunkZ)
                .toList();
    }

    @Override
    public Integer surface(int number, int x, int z) {
        if (!isLoaded(x, z)) {
            return null;
        }
        int y = maxY - 1;
        while (y >= minY && !get(x, y, z).isSolid() && !get(x, y, z).isLiquid()) {
            y--;
        }
        return y;
    }

    @Override
    public Climate climate(int number, BlockPos at) {
        return isLoaded(at.x(), at.z()) ? new Climate("plains", 0.8, 15) : null;
    }

    @Override
    public boolean chunkTicks(int number, int chunkX, int chunkZ) {
        return world.isChunkLoaded(chunkX, chunkZ);
    }

    @Override
    public Box border(int number) {
        return null;
    }

    @Override
    public boolean grow(int number, BlockPos at) {
        return false;
    }

    @Override
    public void particles(Position at, String name, int count, Vec3 spread) {
        Particle particle = Particle.fromKey(name);
        if (particle != null) {
            world.sendGroupedPacket(new ParticlePacket(particle, at.x(), at.y(), at.z(),
                    (float) spread.x(), (float) spread.y(), (float) spread.z(), 0, count));
        }
    }

    @Override
    public void sound(Position at, String key, float volume, float pitch) {
        world.playSound(Sound.sound(Key.key(key), Sound.Source.NEUTRAL, volume, pitch), at.x(), at.y(), at.z());
    }

    @Override
    public String stepSound(int number, BlockPos at) {
        Block block = isLoaded(at.x(), at.z()) ? get(at.x(), at.y(), at.z()) : Block.AIR;
        return block.isAir() ? null : block.registry().getBlockSoundType().stepSound().key().asString();
    }

    /** Its chunks are never generated, and hold no data. */
    @Override
    public void watchChunks(boolean on) {}

    @Override
    public List<LoadedChunk> takeLoadedChunks() {
        return List.of();
    }

    private boolean isLoaded(int x, int z) {
        return world.isChunkLoaded(Math.floorDiv(x, SIDE), Math.floorDiv(z, SIDE));
    }

    private Block get(int x, int y, int z) {
        return y < minY || y >= maxY ? Block.AIR : world.getBlock(x, y, z, Block.Getter.Condition.TYPE);
    }
}
