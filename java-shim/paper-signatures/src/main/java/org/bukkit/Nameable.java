package org.bukkit;

import net.kyori.adventure.text.Component;

public interface Nameable {
    void customName(Component a);
}
