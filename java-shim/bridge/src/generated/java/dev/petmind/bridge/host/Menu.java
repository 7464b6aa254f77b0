// Generated from the engine's world interface by `cargo xtask bridge`. Do not edit.
package dev.petmind.bridge.host;

import java.util.List;

/**
 * A chest menu. Nothing can be taken out of it or put into it.
 *
 * @param rows Rows of nine slots, 1 to 6.
 */
public record Menu(List<Span> title, int rows, List<MenuItem> items) {}
