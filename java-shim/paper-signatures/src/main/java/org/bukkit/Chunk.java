package org.bukkit;

import java.util.Collection;
import java.util.function.Predicate;
import org.bukkit.block.Block;
import org.bukkit.block.BlockState;
import org.bukkit.persistence.PersistentDataHolder;

public interface Chunk extends PersistentDataHolder {
    int getX();
    int getZ();
    LoadLevel getLoadLevel();
    Collection<BlockState> getTileEntities(Predicate<? super Block> a, boolean b);

    enum LoadLevel {
        ENTITY_TICKING
    }
}
