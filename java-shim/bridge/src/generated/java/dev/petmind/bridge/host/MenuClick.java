// Generated from the engine's world interface by `cargo xtask bridge`. Do not edit.
package dev.petmind.bridge.host;

/** How a menu slot was clicked. */
public enum MenuClick {
    PLAIN,
    SHIFT_RIGHT,
}
