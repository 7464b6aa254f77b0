package org.bukkit.attribute;

public interface AttributeInstance {
    double getBaseValue();
    double getValue();
    void setBaseValue(double a);
}
