// Generated from the engine's world interface by `cargo xtask bridge`. Do not edit.
package dev.petmind.bridge.host;

/** A memory, with its value in words. */
public record MemorySummary(String name, String value) {}
