// Generated from the engine's world interface by `cargo xtask bridge`. Do not edit.
package dev.petmind.bridge.host;

/** How much a console line matters. */
public enum LogLevel {
    INFO,
    WARNING,
}
