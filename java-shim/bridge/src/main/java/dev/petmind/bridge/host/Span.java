package dev.petmind.bridge.host;

/** A run of text in one style, to be shown as it is. {@code color} (0xRRGGBB) and {@code command} may be null. */
public record Span(
        String text,
        Integer color,
        boolean bold,
        boolean italic,
        boolean underlined,
        boolean strikethrough,
        boolean obfuscated,
        String command) {}
