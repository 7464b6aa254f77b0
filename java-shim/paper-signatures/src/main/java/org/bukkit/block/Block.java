package org.bukkit.block;

import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.block.data.BlockData;
import org.bukkit.metadata.Metadatable;
import org.bukkit.util.VoxelShape;

public interface Block extends Metadatable {
    boolean applyBoneMeal(BlockFace a);
    BlockData getBlockData();
    VoxelShape getCollisionShape();
    byte getLightLevel();
    Location getLocation();
    Material getType();
}
