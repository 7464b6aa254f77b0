package dev.petmind.paper.host;

import dev.petmind.bridge.host.BlockInfo;
import dev.petmind.bridge.host.Box;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.block.data.BlockData;
import org.bukkit.block.data.Lightable;
import org.bukkit.block.data.Waterlogged;

/**
 * Describes blocks and numbers their collision shapes. A block state is worked out once, unless its shape also depends
 * on where or when it is read. The game has some 30,000 states, which bounds that cache.
 *
 * <p>Paper gives a shape as no entity in particular meets it, the same each time: scaffolding as from above, where it
 * bears weight, and powder snow as nothing.
 */
final class BlockShapes {
    static final BlockInfo AIR = new BlockInfo(kind(Material.AIR), 0, 0, false, false, false, 0);
    /** A shape beyond these gets no number, and so counts as filling its block's width. */
    static final int MOST_SHAPES = 16_384;

    private static final Material[] MATERIALS = Material.values();
    /** Blocks that stand off centre, by an amount that depends on their x and z. */
    private static final Set<String> OFF_CENTRE = Set.of("bamboo", "pointed_dripstone", "sulfur_spike");
    /** Takes the shape of any block, at any point of its way, for two ticks: not worth a number. */
    private static final String MOVING = "moving_piston";

    private final Map<BlockData, BlockInfo> known = new HashMap<>();
    private final List<List<Box>> shapes = new ArrayList<>();
    private final Map<List<Box>, Integer> numbers = new HashMap<>();

    BlockShapes() {
        number(List.of());
    }

    static int kind(Material material) {
        return material.ordinal();
    }

    static String name(int kind) {
        return Keys.name(MATERIALS[kind]);
    }

    BlockInfo of(Block block) {
        BlockData state = block.getBlockData();
        BlockInfo facts = known.get(state);
        if (facts == null) {
            String name = Keys.name(state.getMaterial());
            facts = describe(block, state, !MOVING.equals(name));
            if (stateFixesShape(name)) {
                known.put(state, facts);
            }
        }
        return facts;
    }

    /** Null for a number that no shape has. */
    List<Box> boxes(int number) {
        return number >= 0 && number < shapes.size() ? shapes.get(number) : null;
    }

    /** A shulker box grows as its lid opens. */
    private static boolean stateFixesShape(String name) {
        return !OFF_CENTRE.contains(name) && !MOVING.equals(name) && !name.endsWith("shulker_box");
    }

    private BlockInfo describe(Block block, BlockData state, boolean numbered) {
        List<Box> boxes = block.getCollisionShape().getBoundingBoxes().stream()
                .map(b -> new Box(b.getMinX(), b.getMinY(), b.getMinZ(), b.getMaxX(), b.getMaxY(), b.getMaxZ()))
                .toList();
        return new BlockInfo(
                kind(state.getMaterial()),
                (float) boxes.stream().mapToDouble(Box::minY).min().orElse(0),
                (float) boxes.stream().mapToDouble(Box::maxY).max().orElse(0),
                state instanceof Waterlogged wet && wet.isWaterlogged(),
                state instanceof Lightable lamp && lamp.isLit(),
                Growth.hasStagesLeft(state),
                numbered ? number(boxes) : null);
    }

    private Integer number(List<Box> boxes) {
        if (shapes.size() < MOST_SHAPES && numbers.putIfAbsent(boxes, shapes.size()) == null) {
            shapes.add(boxes);
        }
        return numbers.get(boxes);
    }
}
