package org.bukkit.attribute;

import org.bukkit.Keyed;

public interface Attribute extends Keyed {
    Attribute MAX_HEALTH = null;
    Attribute MOVEMENT_SPEED = null;
    Attribute SCALE = null;
}
