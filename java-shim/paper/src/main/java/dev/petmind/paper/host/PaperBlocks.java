package dev.petmind.paper.host;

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
import io.papermc.paper.registry.RegistryKey;
import java.util.ArrayList;
import java.util.List;
import org.bukkit.Chunk;
import org.bukkit.GameRule;
import org.bukkit.HeightMap;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.Particle;
import org.bukkit.Registry;
import org.bukkit.Sound;
import org.bukkit.SoundCategory;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.block.BlockState;

/** Worlds and blocks. Every call first makes sure that its chunk is loaded. */
final class PaperBlocks implements Blocks {
    private static final int SIDE = 16;

    private final Worlds worlds;
    private final Growth growth;
    private final Chunks chunks;
    private final BlockShapes shapes = new BlockShapes();

    PaperBlocks(Worlds worlds, Growth growth, Chunks chunks) {
        this.worlds = worlds;
        this.growth = growth;
        this.chunks = chunks;
    }

    @Override
    public List<WorldState> worlds() {
        List<WorldState> facts = new ArrayList<>();
        for (World world : worlds.refresh()) {
            facts.add(new WorldState(worlds.number(world), Environment.valueOf(world.getEnvironment().name()),
                    world.getFullTime(), world.hasStorm(),
                    Boolean.TRUE.equals(world.getGameRuleValue(GameRule.DO_MOB_SPAWNING)),
                    world.getMinHeight(), world.getMaxHeight()));
        }
        return facts;
    }

    @Override
    public WorldName worldName(int world) {
        return worlds.name(world);
    }

    @Override
    public BlockInfo block(int number, BlockPos at) {
        World world = worlds.withColumn(number, at.x(), at.z());
        return world == null ? null : block(world, at.x(), at.y(), at.z());
    }

    private BlockInfo block(World world, int x, int y, int z) {
        return isWithin(world, y) ? shapes.of(world.getBlockAt(x, y, z)) : BlockShapes.AIR;
    }

    @Override
    public List<BlockInfo> blockColumn(int number, BlockPos lowest, int count) {
        World world = worlds.withColumn(number, lowest.x(), lowest.z());
        List<BlockInfo> column = new ArrayList<>(count);
        for (int up = 0; world != null && up < count; up++) {
            column.add(block(world, lowest.x(), lowest.y() + up, lowest.z()));
        }
        return column;
    }

    @Override
    public boolean isAir(int number, BlockPos low, BlockPos high) {
        for (int x = low.x(); x <= high.x(); x++) {
            for (int z = low.z(); z <= high.z(); z++) {
                World world = worlds.withColumn(number, x, z);
                if (world == null || !isAir(world, x, low.y(), high.y(), z)) {
                    return false;
                }
            }
        }
        return true;
    }

    private static boolean isAir(World world, int x, int lowest, int highest, int z) {
        int top = Math.min(highest, world.getMaxHeight() - 1);
        for (int y = Math.max(lowest, world.getMinHeight()); y <= top; y++) {
            if (!world.getType(x, y, z).isAir()) {
                return false;
            }
        }
        return true;
    }

    @Override
    public List<Box> shape(int shape) {
        return shapes.boxes(shape);
    }

    @Override
    public String blockName(int kind) {
        return BlockShapes.name(kind);
    }

    @Override
    public short[] section(int number, BlockPos section) {
        World world = worlds.withChunk(number, section.x(), section.z());
        if (world == null) {
            return null;
        }
        short[] kinds = new short[SIDE * SIDE * SIDE];
        boolean within = isWithin(world, section.y() * SIDE);
        for (int i = 0; i < kinds.length; i++) {
            int x = section.x() * SIDE + i % SIDE;
            int y = section.y() * SIDE + i / (SIDE * SIDE);
            int z = section.z() * SIDE + i / SIDE % SIDE;
            kinds[i] = (short) BlockShapes.kind(within ? world.getType(x, y, z) : Material.AIR);
        }
        return kinds;
    }

    @Override
    public List<BlockPos> campfires(int number, int chunkX, int chunkZ) {
        World world = worlds.withChunk(number, chunkX, chunkZ);
        if (world == null) {
            return null;
        }
        List<BlockPos> fires = new ArrayList<>();
        for (BlockState fire : world.getChunkAt(chunkX, chunkZ).getTileEntities(PaperBlocks::isCampfire, false)) {
            fires.add(new BlockPos(fire.getX(), fire.getY(), fire.getZ()));
        }
        return fires;
    }

    @Override
    public Integer surface(int number, int x, int z) {
        World world = worlds.withColumn(number, x, z);
        return world == null ? null : world.getHighestBlockYAt(x, z, HeightMap.MOTION_BLOCKING);
    }

    @Override
    public Climate climate(int number, BlockPos at) {
        World world = worlds.withColumn(number, at.x(), at.z());
        if (world == null) {
            return null;
        }
        int y = Math.clamp(at.y(), world.getMinHeight(), world.getMaxHeight() - 1);
        return new Climate(Keys.name(world.getBiome(at.x(), y, at.z())), world.getTemperature(at.x(), y, at.z()),
                world.getBlockAt(at.x(), y, at.z()).getLightLevel());
    }

    @Override
    public boolean chunkTicks(int number, int chunkX, int chunkZ) {
        World world = worlds.withChunk(number, chunkX, chunkZ);
        return world != null && world.getChunkAt(chunkX, chunkZ).getLoadLevel() == Chunk.LoadLevel.ENTITY_TICKING;
    }

    @Override
    public Box border(int number) {
        World world = worlds.get(number);
        if (world == null) {
            return null;
        }
        Location center = world.getWorldBorder().getCenter();
        double half = world.getWorldBorder().getSize() / 2;
        return new Box(center.getX() - half, 0, center.getZ() - half, center.getX() + half, 0, center.getZ() + half);
    }

    @Override
    public boolean grow(int number, BlockPos at) {
        World world = worlds.withColumn(number, at.x(), at.z());
        return world != null && isWithin(world, at.y()) && growth.grow(world.getBlockAt(at.x(), at.y(), at.z()));
    }

    @Override
    public void particles(Position at, String name, int count, Vec3 spread) {
        Location location = worlds.loadedLocation(at);
        Particle particle = Keys.find(Registry.PARTICLE_TYPE, name);
        if (location != null && particle != null && particle.getDataType() == Void.class) {
            location.getWorld().spawnParticle(particle, location, count, spread.x(), spread.y(), spread.z(), 0);
        }
    }

    @Override
    public void sound(Position at, String key, float volume, float pitch) {
        Location location = worlds.loadedLocation(at);
        if (location != null) {
            location.getWorld().playSound(location, key, SoundCategory.NEUTRAL, volume, pitch);
        }
    }

    @Override
    public String stepSound(int number, BlockPos at) {
        World world = worlds.withColumn(number, at.x(), at.z());
        Block block = world != null && isWithin(world, at.y()) ? world.getBlockAt(at.x(), at.y(), at.z()) : null;
        if (block == null || block.getType().isAir()) {
            return null;
        }
        Sound sound = block.getBlockData().getSoundGroup().getStepSound();
        NamespacedKey key = Keys.registry(RegistryKey.SOUND_EVENT).getKey(sound);
        return key == null ? null : key.toString();
    }

    @Override
    public void watchChunks(boolean on) {
        chunks.watch(on);
    }

    @Override
    public List<LoadedChunk> takeLoadedChunks() {
        return chunks.take();
    }

    @Override
    public String chunkData(int world, int chunkX, int chunkZ, String key) {
        return chunks.text(world, chunkX, chunkZ, key);
    }

    @Override
    public boolean setChunkData(int world, int chunkX, int chunkZ, String key, String text) {
        return chunks.setText(world, chunkX, chunkZ, key, text);
    }

    private static boolean isWithin(World world, int y) {
        return y >= world.getMinHeight() && y < world.getMaxHeight();
    }

    private static boolean isCampfire(Block block) {
        return block.getType() == Material.CAMPFIRE || block.getType() == Material.SOUL_CAMPFIRE;
    }
}
