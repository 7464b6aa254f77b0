package org.bukkit.block.data;

public interface Openable extends BlockData {
    boolean isOpen();
}
