// Generated from the engine's world interface by `cargo xtask bridge`. Do not edit.
package dev.petmind.bridge;

/** The library must have the same version. */
final class Protocol {
    static final int VERSION = 1372950353;

    private Protocol() {}
}
