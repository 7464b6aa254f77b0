package org.bukkit.util;

import java.util.Collection;

public interface VoxelShape {
    Collection<BoundingBox> getBoundingBoxes();
}
