// Generated from the engine's world interface by `cargo xtask bridge`. Do not edit.
package dev.petmind.bridge.host;

import java.util.List;

/** One page of a book. The game wraps each line, and cuts off what does not fit on the page. */
public record Page(List<List<Span>> lines) {}
