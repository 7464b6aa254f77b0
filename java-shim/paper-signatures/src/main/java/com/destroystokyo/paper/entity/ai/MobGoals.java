package com.destroystokyo.paper.entity.ai;

import org.bukkit.entity.Mob;

public interface MobGoals {
    <T extends Mob> void removeAllGoals(T a);
}
