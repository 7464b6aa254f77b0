package dev.petmind.bridge.host;

/** A position in the world of this number, and a facing in degrees. */
public record Place(int world, double x, double y, double z, float yaw, float pitch) {}
