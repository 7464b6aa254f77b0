package org.bukkit.attribute;

public interface Attributable {
    AttributeInstance getAttribute(Attribute a);
}
