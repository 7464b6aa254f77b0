// Generated from the engine's world interface by `cargo xtask bridge`. Do not edit.
package dev.petmind.bridge.host;

/**
 * A chunk that has been loaded. It may have been unloaded again since.
 *
 * @param fresh It has just been generated.
 */
public record LoadedChunk(int world, int chunkX, int chunkZ, boolean fresh) {}
