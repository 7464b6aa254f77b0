// Generated from the engine's world interface by `cargo xtask bridge`. Do not edit.
package dev.petmind.bridge.host;

/**
 * The answer of {@code block}.
 *
 * @param bottom Where its collision shape starts, above the block's own y: 0.5 for a top slab.
 * @param top Where its collision shape ends: 0 without one, 0.5 for a bottom slab, 1.5 for a fence.
 * @param lit A campfire, furnace or lamp that is alight.
 * @param canGrow A plant with growth stages left.
 */
public record BlockInfo(int kind, float bottom, float top, boolean waterlogged, boolean lit, boolean canGrow,
        Integer shape) {}
