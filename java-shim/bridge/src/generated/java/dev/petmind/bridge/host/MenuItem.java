// Generated from the engine's world interface by `cargo xtask bridge`. Do not edit.
package dev.petmind.bridge.host;

import java.util.List;

/** One filled slot of a {@code Menu}. */
public record MenuItem(int slot, String kind, List<Span> name, List<List<Span>> lore, boolean glint) {}
