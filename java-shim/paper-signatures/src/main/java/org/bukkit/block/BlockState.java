package org.bukkit.block;

import org.bukkit.Material;
import org.bukkit.block.data.BlockData;
import org.bukkit.metadata.Metadatable;

public interface BlockState extends Metadatable {
    BlockData getBlockData();
    Material getType();
    int getX();
    int getY();
    int getZ();
    void setBlockData(BlockData a);
}
