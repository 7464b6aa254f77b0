// Generated from the engine's world interface by `cargo xtask bridge`. Do not edit.
package dev.petmind.bridge.host;

/**
 * The surroundings of one loaded block.
 *
 * @param temperature The biome's temperature at this height; below 0.15 it snows.
 * @param light The light level, 0 to 15, with the sky dimmed by night and weather.
 */
public record Climate(String biome, double temperature, int light) {}
