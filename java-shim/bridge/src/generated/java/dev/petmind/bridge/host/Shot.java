// Generated from the engine's world interface by `cargo xtask bridge`. Do not edit.
package dev.petmind.bridge.host;

import java.util.UUID;

/**
 * A projectile to launch. By itself it hurts nobody and changes no block. It cannot be picked up, is never saved, and
 * ends at its target or at a block.
 *
 * @param target It flies through every other entity.
 */
public record Shot(ProjectileKind kind, int shooter, UUID target, Position from, double velocityX, double velocityY,
        double velocityZ) {}
