/**
 * What the engine needs from a game. Most of these types are generated from the engine's {@code world} module. A body
 * is its slot's number, and a sender is a player's id, or null for the console.
 *
 * <p>A host holds no rules and never loads a chunk. It may throw: the engine then gets a neutral answer and the cause.
 */
package dev.petmind.bridge.host;
