// Generated from the engine's world interface by `cargo xtask bridge`. Do not edit.
package dev.petmind.bridge.host;

/** The kind of a world. */
public enum Environment {
    NORMAL,
    NETHER,
    THE_END,
    CUSTOM,
}
