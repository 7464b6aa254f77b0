package org.bukkit.block.data;

public interface Lightable extends BlockData {
    boolean isLit();
}
