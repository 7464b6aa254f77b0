package dev.petmind.bridge;

/** The first byte of a message to the engine, in the order of {@code protocol.rs}. */
enum Downcall { START, TICK, COMMAND, COMPLETE, SHUTDOWN, PROBE }
