package dev.petmind.paper.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.petmind.bridge.host.BlockInfo;
import dev.petmind.bridge.host.BlockPos;
import dev.petmind.bridge.host.Blocks;
import dev.petmind.bridge.host.Box;
import dev.petmind.bridge.host.Climate;
import dev.petmind.bridge.host.Environment;
import dev.petmind.bridge.host.RegistryKind;
import dev.petmind.bridge.host.Vec3;
import dev.petmind.bridge.host.WorldName;
import dev.petmind.bridge.host.WorldState;
import dev.petmind.paper.rig.FlatBlock;
import dev.petmind.paper.rig.FlatWorld;
import dev.petmind.paper.rig.Stage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.bukkit.GameRule;
import org.bukkit.Material;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.block.BlockFace;
import org.bukkit.block.data.Ageable;
import org.bukkit.block.data.BlockData;
import org.bukkit.block.data.Lightable;
import org.bukkit.block.data.type.Slab;
import org.bukkit.block.data.type.TrapDoor;
import org.bukkit.event.block.BlockGrowEvent;
import org.bukkit.util.BoundingBox;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mockbukkit.mockbukkit.entity.PlayerMock;

class BlocksTest extends HostCase {
    private static final BlockPos SPOT = new BlockPos(-3, Stage.GROUND, 18);

    private FlatBlock spot() {
        return stage.world.getBlockAt(SPOT.x(), SPOT.y(), SPOT.z());
    }

    private String describe(BlockData state) {
        spot().setBlockData(state);
        BlockInfo facts = host.blocks().block(0, SPOT);
        return host.blocks().blockName(facts.kind()) + " " + facts.bottom() + " " + facts.top()
                + (facts.waterlogged() ? " wet" : "") + (facts.lit() ? " lit" : "") + (facts.canGrow() ? " young" : "");
    }

    private Integer shapeNumber() {
        return host.blocks().block(0, SPOT).shape();
    }

    /** MockBukkit has neither the sounds of blocks nor the keys of sounds. */
    @Test
    void airAndChunksThatAreNotLoadedHaveNoStepSound() {
        assertNull(host.blocks().stepSound(0, SPOT));
        assertNull(host.blocks().stepSound(0, new BlockPos(9000, 4, 0)));
    }

    @Test
    void aBoxIsAirOnlyIfEveryBlockInItIsLoadedAir() {
        BlockPos below = new BlockPos(SPOT.x() - 1, SPOT.y(), SPOT.z() - 1);
        BlockPos above = new BlockPos(SPOT.x() + 1, 9000, SPOT.z() + 1);
        spot().setType(Material.CAVE_AIR);
        assertTrue(host.blocks().isAir(0, below, above));

        spot().setType(Material.WATER);
        assertFalse(host.blocks().isAir(0, below, SPOT));
        assertFalse(host.blocks().isAir(0, SPOT, above));
        assertFalse(host.blocks().isAir(0, new BlockPos(9000, 90, 0), new BlockPos(9000, 90, 0)));
    }

    @Test
    void equalShapesShareANumber() {
        spot().setType(Material.STONE);
        Integer cube = shapeNumber();
        spot().setType(Material.DIRT);

        assertEquals(cube, shapeNumber());
        assertEquals(List.of(), host.blocks().shape(host.blocks().block(0, new BlockPos(0, -1, 0)).shape()));
        assertNull(host.blocks().shape(cube + 1));
        assertNull(host.blocks().shape(-1));
    }

    @ParameterizedTest
    @CsvSource({"BAMBOO", "POINTED_DRIPSTONE", "SHULKER_BOX", "RED_SHULKER_BOX"})
    void aShapeThatItsStateDoesNotFixIsReadEachTime(Material material) {
        spot().setType(material);
        for (double edge : new double[] {0.25, 0.5, 0.25}) {
            spot().shape = new BoundingBox(edge, 0, 0, 1, 1 + edge, 1);
            assertEquals(List.of(new Box(edge, 0, 0, 1, 1 + edge, 1)), host.blocks().shape(shapeNumber()));
        }
    }

    @Test
    void aMovingBlockHasItsHeightOfTheMomentAndNoNumber() {
        spot().setType(Material.MOVING_PISTON);
        for (float top : new float[] {0.5f, 1}) {
            spot().shape = new BoundingBox(0, 0, 0, 1, top, 1);
            assertEquals(top, host.blocks().block(0, SPOT).top());
            assertNull(shapeNumber());
        }
    }

    @Test
    void shapesPastTheLimitGetNoNumberAndTheOthersKeepTheirs() {
        spot().setType(Material.BAMBOO);
        for (int i = 1; i <= BlockShapes.MOST_SHAPES; i++) {
            spot().shape = new BoundingBox(0, 0, 0, 1, 1.0 / i, 1);
            assertEquals(i < BlockShapes.MOST_SHAPES ? Integer.valueOf(i) : null, shapeNumber());
        }
        spot().shape = new BoundingBox(0, 0, 0, 1, 0.5, 1);
        assertEquals(2, shapeNumber());
    }

    @Test
    void shapesAndStates() {
        Slab slab = (Slab) Material.OAK_SLAB.createBlockData();
        assertEquals("oak_slab 0.0 0.5", describe(slab));
        slab.setType(Slab.Type.TOP);
        slab.setWaterlogged(true);
        assertEquals("oak_slab 0.5 1.0 wet", describe(slab));
        assertEquals("oak_fence 0.0 1.5", describe(Material.OAK_FENCE.createBlockData()));
        TrapDoor hatch = (TrapDoor) Material.OAK_TRAPDOOR.createBlockData();
        hatch.setOpen(true);
        assertEquals("oak_trapdoor 0.0 1.0", describe(hatch));
        assertEquals(List.of(new Box(0, 0, 0.8125, 1, 1, 1)), host.blocks().shape(shapeNumber()));
        assertEquals("campfire 0.0 1.0 lit", describe(Material.CAMPFIRE.createBlockData(
                fire -> ((Lightable) fire).setLit(true))));
        assertEquals("wheat 0.0 0.0 young", describe(FlatBlock.wheat(6)));
        assertEquals("wheat 0.0 0.0", describe(FlatBlock.wheat(7)));
        assertEquals("air", host.blocks().blockName(host.blocks().block(0, new BlockPos(0, -1, 0)).kind()));
    }

    @Test
    void sectionsCampfiresSurfaceAndClimate() {
        spot().setType(Material.SOUL_CAMPFIRE);

        short[] kinds = host.blocks().section(0, new BlockPos(-1, 0, 1));
        assertEquals("soul_campfire", host.blocks().blockName(kinds[5 * 256 + 2 * 16 + 13]));
        assertEquals("grass_block", host.blocks().blockName(kinds[4 * 256 + 2 * 16 + 13]));
        assertEquals(List.of(SPOT), host.blocks().campfires(0, -1, 1));
        assertEquals(List.of(), host.blocks().campfires(0, 0, 1));
        assertEquals(4, host.blocks().surface(0, 7, 7));
        assertEquals(new Climate("plains", 0.8, 15), host.blocks().climate(0, new BlockPos(0, 5000, 0)));
        assertTrue(host.blocks().chunkTicks(0, 0, 0));
    }

    @Test
    void nothingLoadsAChunk() {
        stage.world.loaded = chunkX -> false;
        Blocks blocks = host.blocks();

        assertEquals(Collections.nCopies(5, null), Arrays.asList(blocks.block(0, SPOT), blocks.section(0, SPOT),
                blocks.campfires(0, 0, 0), blocks.surface(0, 0, 0), blocks.climate(0, SPOT)));
        assertFalse(blocks.chunkTicks(0, 0, 0) || blocks.grow(0, SPOT));
        blocks.particles(ORIGIN, "heart", 1, new Vec3(0, 0, 0));
        assertEquals(List.of(), stage.world.particles);
    }

    @Test
    void aPlantGrowsOneStageUnlessAClaimForbidsIt() {
        spot().setBlockData(FlatBlock.wheat(2));
        assertTrue(host.blocks().grow(0, SPOT));
        assertEquals(3, ((Ageable) spot().getBlockData()).getAge());

        spot().applyBoneMeal(BlockFace.UP);
        assertEquals(6, ((Ageable) spot().getBlockData()).getAge(), "a player's bone meal is not held back");

        stage.on(BlockGrowEvent.class, event -> event.setCancelled(true));
        assertFalse(host.blocks().grow(0, SPOT));
    }

    @Test
    void nothingElseGrowsFromTheSameDose() {
        spot().setBlockData(FlatBlock.wheat(2));
        Block beside = stage.world.getBlockAt(0, Stage.GROUND, 0);
        List<Boolean> fruited = new ArrayList<>();
        stage.on(BlockGrowEvent.class, event -> {
            if (event.getBlock() != beside) {
                fruited.add(new BlockGrowEvent(beside, beside.getState()).callEvent());
            }
        });

        assertTrue(host.blocks().grow(0, SPOT));
        assertEquals(List.of(false), fruited);
    }

    @Test
    void particlesThatNeedDataAndUnknownOnesAreLeftOut() {
        List.of("heart", "dust", "nonsense", "Not A Key", "")
                .forEach(name -> host.blocks().particles(ORIGIN, name, 3, new Vec3(0, 0, 0)));
        assertEquals(List.of("3 HEART"), stage.world.particles);
    }

    @Test
    void aSoundIsPlayedByItsKey() {
        PlayerMock ann = stage.join("Ann");
        host.blocks().sound(ORIGIN, "entity.bee.sting", 1, 2);
        assertEquals("entity.bee.sting", ann.getHeardSounds().getFirst().getSound());
    }

    @Test
    void aWorldKeepsItsNumberAndNoOtherGetsIt() {
        FlatWorld second = stage.addWorld("second");
        second.setEnvironment(World.Environment.NETHER);
        second.setFullTime(30_000);
        second.setStorm(true);
        second.setGameRule(GameRule.DO_MOB_SPAWNING, false);
        assertEquals(new WorldState(1, Environment.NETHER, 30_000, true, false, 0, 64),
                host.blocks().worlds().getLast());

        stage.server.removeWorld(second);
        stage.addWorld("third");
        assertEquals(List.of(0, 2), host.blocks().worlds().stream().map(WorldState::id).toList());
        assertNull(host.blocks().block(1, SPOT));
        assertEquals(new WorldName("second", second.getUID()), host.blocks().worldName(1));
    }

    @ParameterizedTest
    @CsvSource({"BIOME, plains, stone", "BLOCK, water, stick", "EFFECT, slowness, slow", "ITEM, stick, water",
        "MOB, allay, armor_stand", "PARTICLE, heart, dust"})
    void catalogs(RegistryKind registry, String listed, String notListed) {
        assertTrue(host.platform().names(registry).contains(listed));
        assertFalse(host.platform().names(registry).contains(notListed));
    }

    @Test
    void soundsAndParticlesWithDataAreListed() {
        assertTrue(host.platform().sounds().contains("entity.wolf.growl"));
        assertTrue(host.platform().particlesWithData().contains("dust"));
        assertFalse(host.platform().particlesWithData().contains("heart"));
    }
}
