package org.bukkit.block.data;

import org.bukkit.Material;
import org.bukkit.SoundGroup;

public interface BlockData {
    BlockData clone();
    Material getMaterial();
    SoundGroup getSoundGroup();
}
