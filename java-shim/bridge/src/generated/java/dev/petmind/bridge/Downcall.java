// Generated from the engine's world interface by `cargo xtask bridge`. Do not edit.
package dev.petmind.bridge;

/** What follows the frame in a message to the engine. */
enum Downcall {
    START,
    TICK,
    COMMAND,
    COMPLETE,
    WATCH,
    GIVE,
    SHUTDOWN,
    /** Makes upcalls with fixed arguments. Only a build with the {@code testing} feature answers it. */
    PROBE,
}
