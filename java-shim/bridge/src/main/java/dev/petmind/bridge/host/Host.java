package dev.petmind.bridge.host;

/** The five parts of a game, as the engine sees it. */
public record Host(Blocks blocks, Bodies bodies, Entities entities, Players players, Platform platform) {}
