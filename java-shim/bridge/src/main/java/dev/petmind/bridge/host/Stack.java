package dev.petmind.bridge.host;

/** A stack of items. {@code name} is its custom name as plain text, or null. */
public record Stack(String kind, int amount, String name) {}
