package com.sk89q.worldguard.protection.flags;

public final class Flags {
    public static final StateFlag MOB_SPAWNING = null;
}
