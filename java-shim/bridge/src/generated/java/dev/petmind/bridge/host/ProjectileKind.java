// Generated from the engine's world interface by `cargo xtask bridge`. Do not edit.
package dev.petmind.bridge.host;

/** A type of projectile. */
public enum ProjectileKind {
    ARROW,
    SNOWBALL,
    SPIT,
}
