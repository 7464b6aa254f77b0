package com.sk89q.worldguard;

import com.sk89q.worldguard.internal.platform.WorldGuardPlatform;
import com.sk89q.worldguard.protection.flags.registry.FlagRegistry;

public final class WorldGuard {
    public native FlagRegistry getFlagRegistry();
    public static native WorldGuard getInstance();
    public native WorldGuardPlatform getPlatform();
}
