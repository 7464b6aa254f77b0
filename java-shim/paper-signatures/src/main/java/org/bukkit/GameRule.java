package org.bukkit;

public final class GameRule<T> {
    public static final GameRule<Boolean> DO_MOB_SPAWNING = null;
}
