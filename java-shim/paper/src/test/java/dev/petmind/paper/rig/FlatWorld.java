package dev.petmind.paper.rig;

import static org.junit.jupiter.api.Assertions.assertTrue;

import com.destroystokyo.paper.event.entity.EntityAddToWorldEvent;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.bukkit.Chunk;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.Particle;
import org.bukkit.block.Block;
import org.bukkit.block.BlockState;
import org.bukkit.entity.Arrow;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Item;
import org.bukkit.entity.Projectile;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.inventory.ItemStack;
import org.mockbukkit.mockbukkit.ServerMock;
import org.mockbukkit.mockbukkit.entity.ArrowMock;
import org.mockbukkit.mockbukkit.entity.EntityMock;
import org.mockbukkit.mockbukkit.entity.ItemMock;
import org.mockbukkit.mockbukkit.entity.LivingEntityMock;
import org.mockbukkit.mockbukkit.entity.SnowballMock;
import org.mockbukkit.mockbukkit.world.ChunkMock;
import org.mockbukkit.mockbukkit.world.WorldMock;

/** Grass up to y = 4. Touching a chunk that is not loaded, which on Paper would load it, fails the test. */
public final class FlatWorld extends WorldMock {
    public final List<String> particles = new ArrayList<>();
    /** Whether the chunk at this x is loaded. */
    public IntPredicate loaded = chunkX -> Math.abs(chunkX) < 100;

    private final ServerMock server;
    private final Map<List<Integer>, FlatBlock> blocks = new HashMap<>();
    private final Map<List<Integer>, ChunkMock> chunks = new HashMap<>();

    FlatWorld(ServerMock server) {
        super(Material.GRASS_BLOCK, 0, 64, Stage.GROUND - 1);
        this.server = server;
    }

    @Override
    public boolean isChunkLoaded(int x, int z) {
        return loaded.test(x);
    }

    @Override
    public FlatBlock getBlockAt(int x, int y, int z) {
        assertTrue(isChunkLoaded(x >> 4, z >> 4), "this would load a chunk");
        return blocks.computeIfAbsent(List.of(x, y, z), key ->
                new FlatBlock(y < Stage.GROUND ? Material.GRASS_BLOCK : Material.AIR, new Location(this, x, y, z)));
    }

    @Override
    public ChunkMock getChunkAt(int x, int z) {
        assertTrue(isChunkLoaded(x, z), "this would load a chunk");
        return chunks.computeIfAbsent(List.of(x, z), key -> new ChunkMock(this, x, z) {
            @Override
            public Collection<BlockState> getTileEntities(Predicate<? super Block> wanted, boolean snapshot) {
                return blocks.values().stream().filter(block -> block.getX() >> 4 == x && block.getZ() >> 4 == z)
                        .filter(wanted).map(Block::getState).toList();
            }
        });
    }

    /** Those that have been asked for. */
    @Override
    public Chunk[] getLoadedChunks() {
        return chunks.values().stream().filter(chunk -> loaded.test(chunk.getX())).toArray(Chunk[]::new);
    }

    @Override
    public double getTemperature(int x, int y, int z) {
        return 0.8;
    }

    @Override
    public void spawnParticle(Particle particle, Location at, int count, double x, double y, double z, double speed) {
        particles.add(count + " " + particle);
    }

    @Override
    public <T extends Entity> T spawn(Location at, Class<T> type, boolean randomize, Consumer<? super T> prepare) {
        assertTrue(isChunkLoaded(at.getBlockX() >> 4, at.getBlockZ() >> 4), "this would load a chunk");
        if (Projectile.class.isAssignableFrom(type)) {
            EntityMock projectile = type == Arrow.class ? new ArrowMock(server, UUID.randomUUID())
                    : new SnowballMock(server, UUID.randomUUID());
            return register(projectile, at, type, prepare);
        }
        LivingEntityMock mob = Mocks.mob(server, type);
        mob.setLocation(at);
        prepare.accept(type.cast(mob));
        if (new CreatureSpawnEvent(mob, CreatureSpawnEvent.SpawnReason.CUSTOM).callEvent()) {
            server.registerEntity(mob);
            new EntityAddToWorldEvent(mob, this).callEvent();
        } else {
            Mocks.setOutOfReach(mob, true);
        }
        return type.cast(mob);
    }

    @Override
    public ItemMock dropItem(Location at, ItemStack stack, Consumer<? super Item> prepare) {
        return register(new LooseItem(server, stack), at, ItemMock.class, prepare == null ? item -> {} : prepare);
    }

    private <T extends Entity> T register(EntityMock entity, Location at, Class<T> type, Consumer<? super T> prepare) {
        entity.setLocation(at);
        prepare.accept(type.cast(entity));
        server.registerEntity(entity);
        return type.cast(entity);
    }

    /** An ordinary mob. */
    public <T extends Entity> T add(Class<T> type, double x) {
        return spawn(new Location(this, x, Stage.GROUND, 0.5), type, false, mob -> {});
    }
}
