// Generated from the engine's world interface by `cargo xtask bridge`. Do not edit.
package dev.petmind.bridge.host;

/** Something that a region can deny. */
public enum RegionFlag {
    /** {@code petmind-pets}: having pets along. */
    PETS,
    /** {@code petmind-ride}: riding a pet. */
    RIDE,
    /** {@code petmind-harm}: harm done by pets. */
    HARM,
    /** The protection plugin's own {@code mob-spawning}. */
    MOB_SPAWNING,
}
