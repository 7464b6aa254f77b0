package org.bukkit.block.data;

import org.bukkit.Material;

public interface BlockData {
    BlockData clone();
    Material getMaterial();
}
