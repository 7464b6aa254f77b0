package org.bukkit;

import net.kyori.adventure.text.Component;

public interface Nameable {
    Component customName();
    void customName(Component a);
}
