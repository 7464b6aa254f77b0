// Generated from the engine's world interface by `cargo xtask bridge`. Do not edit.
package dev.petmind.bridge.host;

import java.util.List;

/**
 * A player's pets and limits.
 *
 * @param pets Oldest first.
 * @param maxOwned Absent when there is no limit.
 * @param maxOut Absent when there is no limit.
 */
public record Overview(List<PetSummary> pets, Integer maxOwned, Integer maxOut) {}
