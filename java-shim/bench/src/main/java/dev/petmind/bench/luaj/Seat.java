package dev.petmind.bench.luaj;

import dev.petmind.bridge.host.Place;
import java.util.UUID;

/** A pet to be placed. {@code owner} is an index into the online players, or {@link #WILD}. */
public record Seat(UUID id, int owner, Place at) {
    public static final int WILD = -1;
}
