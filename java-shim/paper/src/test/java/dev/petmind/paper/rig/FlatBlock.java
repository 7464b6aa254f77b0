package dev.petmind.paper.rig;

import java.util.List;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.block.BlockFace;
import org.bukkit.block.BlockState;
import org.bukkit.block.data.Ageable;
import org.bukkit.block.data.type.Slab;
import org.bukkit.block.data.type.TrapDoor;
import org.bukkit.event.block.BlockGrowEvent;
import org.bukkit.util.BoundingBox;
import org.bukkit.util.VoxelShape;
import org.mockbukkit.mockbukkit.block.BlockMock;
import org.mockbukkit.mockbukkit.block.state.BlockStateMock;

/** A block with a collision shape, which as wheat takes bone meal. */
public final class FlatBlock extends BlockMock {
    /** Its collision shape, where a test wants another than that of its state. */
    public BoundingBox shape;

    FlatBlock(Material material, Location at) {
        super(material, at);
    }

    @Override
    public VoxelShape getCollisionShape() {
        List<BoundingBox> boxes;
        if (shape != null) {
            boxes = List.of(shape);
        } else if (getBlockData() instanceof TrapDoor hatch && hatch.isOpen()) {
            boxes = List.of(new BoundingBox(0, 0, 0.8125, 1, 1, 1));
        } else if (getBlockData() instanceof Slab slab) {
            double bottom = slab.getType() == Slab.Type.TOP ? 0.5 : 0;
            boxes = List.of(new BoundingBox(0, bottom, 0, 1, bottom + 0.5, 1));
        } else if (getType() == Material.OAK_FENCE) {
            boxes = List.of(new BoundingBox(0.4, 0, 0.4, 0.6, 1.5, 0.6), new BoundingBox(0, 0.3, 0.4, 1, 1, 0.6));
        } else if (getType().isAir() || getType() == Material.WHEAT || getType() == Material.WATER) {
            boxes = List.of();
        } else {
            boxes = List.of(new BoundingBox(0, 0, 0, 1, 1, 1));
        }
        return Mocks.proxy(VoxelShape.class, (proxy, method, with) -> boxes);
    }

    /** Grows by three stages at once, as bone meal may. */
    @Override
    public boolean applyBoneMeal(BlockFace face) {
        BlockState grown = new BlockStateMock(this) {};
        grown.setBlockData(wheat(Math.min(7, ((Ageable) getBlockData()).getAge() + 3)));
        if (new BlockGrowEvent(this, grown).callEvent()) {
            setBlockData(grown.getBlockData());
        }
        return true;
    }

    public static Ageable wheat(int firstAge) {
        int[] age = {firstAge};
        return Mocks.proxy(Ageable.class, (proxy, method, with) -> switch (method.getName()) {
            case "getAge", "hashCode" -> age[0];
            case "setAge" -> age[0] = (int) with[0];
            case "getMaximumAge" -> 7;
            case "getMaterial" -> Material.WHEAT;
            case "clone" -> wheat(age[0]);
            case "equals" -> with[0] instanceof Ageable plant && plant.getAge() == age[0];
            default -> throw new UnsupportedOperationException(method.getName());
        });
    }
}
