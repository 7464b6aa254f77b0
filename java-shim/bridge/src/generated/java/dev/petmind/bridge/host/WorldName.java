// Generated from the engine's world interface by `cargo xtask bridge`. Do not edit.
package dev.petmind.bridge.host;

import java.util.UUID;

/** What a world is called, by people and in storage. */
public record WorldName(String name, UUID uuid) {}
