// Generated from the engine's world interface by `cargo xtask bridge`. Do not edit.
package dev.petmind.bridge.host;

/** What has become of a {@code Shot}. */
public enum ShotState {
    FLYING,
    /** It has reached its target. */
    HIT,
    /** It has ended in any other way. */
    MISSED,
}
