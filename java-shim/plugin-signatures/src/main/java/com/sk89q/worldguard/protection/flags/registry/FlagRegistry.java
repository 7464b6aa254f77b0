package com.sk89q.worldguard.protection.flags.registry;

import com.sk89q.worldguard.protection.flags.Flag;

public interface FlagRegistry {
    Flag<?> get(String a);
    void register(Flag<?> a);
}
