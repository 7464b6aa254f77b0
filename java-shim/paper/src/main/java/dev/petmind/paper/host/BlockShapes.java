package dev.petmind.paper.host;

import dev.petmind.bridge.host.Blocks.BlockFacts;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.block.data.BlockData;
import org.bukkit.block.data.Lightable;
import org.bukkit.block.data.Openable;
import org.bukkit.block.data.Waterlogged;
import org.bukkit.block.data.type.Door;
import org.bukkit.block.data.type.TrapDoor;
import org.bukkit.util.BoundingBox;

/** The facts of each block state, worked out once. The game has some 30,000 states, which bounds the cache. */
final class BlockShapes {
    static final BlockFacts AIR = new BlockFacts(kind(Material.AIR), 0, 0, false, false, false);

    private static final Material[] MATERIALS = Material.values();

    private final Map<BlockData, BlockFacts> known = new HashMap<>();

    static int kind(Material material) {
        return material.ordinal();
    }

    static String name(int kind) {
        return Keys.name(MATERIALS[kind]);
    }

    BlockFacts of(Block block) {
        return known.computeIfAbsent(block.getBlockData(), state -> describe(block, state));
    }

    private static BlockFacts describe(Block block, BlockData state) {
        // An open door or trapdoor is a thin sheet at one side, but the engine takes any shape to fill its column.
        boolean standsAside = state instanceof Openable door && door.isOpen()
                && (state instanceof Door || state instanceof TrapDoor);
        Collection<BoundingBox> boxes = standsAside ? List.of() : block.getCollisionShape().getBoundingBoxes();
        return new BlockFacts(
                kind(state.getMaterial()),
                (float) boxes.stream().mapToDouble(BoundingBox::getMinY).min().orElse(0),
                (float) boxes.stream().mapToDouble(BoundingBox::getMaxY).max().orElse(0),
                state instanceof Waterlogged wet && wet.isWaterlogged(),
                state instanceof Lightable lamp && lamp.isLit(),
                Growth.hasStagesLeft(state));
    }
}
