// Generated from the engine's world interface by `cargo xtask bridge`. Do not edit.
package dev.petmind.bridge.host;

/**
 * A loaded world at the start of this tick.
 *
 * @param fullTime Ticks since the first dawn; the time of day is this modulo 24,000.
 * @param mobSpawning The mob-spawning game rule.
 * @param minY The lowest block's y.
 * @param maxY One above the highest block's y.
 */
public record WorldState(int id, Environment environment, long fullTime, boolean storm, boolean mobSpawning, int minY,
        int maxY) {}
