package org.bukkit.scoreboard;

import net.kyori.adventure.audience.Audience;

public interface Team extends Audience {
    void addEntry(String a);
    boolean removeEntry(String a);
    void setOption(Option a, OptionStatus b);
    void unregister();

    enum Option {
        COLLISION_RULE
    }

    enum OptionStatus {
        NEVER
    }
}
