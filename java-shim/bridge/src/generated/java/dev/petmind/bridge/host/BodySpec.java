// Generated from the engine's world interface by `cargo xtask bridge`. Do not edit.
package dev.petmind.bridge.host;

import java.util.List;
import java.util.UUID;

/**
 * The body to spawn.
 *
 * @param pet Written on the body as its tag.
 * @param kind The mob type.
 * @param model The model to draw when one of this name is installed.
 */
public record BodySpec(UUID pet, String kind, Position at, String model, List<Span> name, double scale, double health,
        double maxHealth, boolean gravity, Protection protection) {}
