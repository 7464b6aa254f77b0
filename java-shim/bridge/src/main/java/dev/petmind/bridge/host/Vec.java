package dev.petmind.bridge.host;

/** A movement or an extent, in blocks. */
public record Vec(double x, double y, double z) {}
