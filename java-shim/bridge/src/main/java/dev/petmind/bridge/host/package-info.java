/**
 * What the engine needs from a game. These types mirror the engine's {@code world} module, which documents each
 * call in full. Where that module says {@code None}, Java says {@code null}.
 *
 * <p>A host holds no rules and never loads a chunk. It may throw: the engine then gets a neutral answer and the cause.
 */
package dev.petmind.bridge.host;
