// Generated from the engine's world interface by `cargo xtask bridge`. Do not edit.
package dev.petmind.bridge.host;

/**
 * A run of text in one style.
 *
 * @param color {@code 0xRRGGBB}.
 * @param command The command that a click on it runs, with its slash.
 */
public record Span(String text, Integer color, boolean bold, boolean italic, boolean underlined, boolean strikethrough,
        boolean obfuscated, String command) {}
