/** Test code: the real engine on a Minestom server, for the client in {@code tests/live} to play on. */
package dev.petmind.live;
