package dev.petmind.bench.luaj;

import dev.petmind.bridge.host.Position;
import java.util.UUID;

/** A pet to be placed. {@code owner} is an index into the online players, or {@link #WILD}. */
public record Placement(UUID id, String species, int owner, Position at) {
    public static final int WILD = -1;
}
