// Generated from the engine's world interface by `cargo xtask bridge`. Do not edit.
package dev.petmind.bridge.host;

import java.util.UUID;

/**
 * One thing that happened. Its kind says which fields count.
 *
 * @param after How many of its tick's events came before it.
 */
public record Incident(IncidentKind kind, int after, UUID actor, UUID subject, String name, double amount,
        Position place) {}
