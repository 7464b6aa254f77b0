package dev.petmind.bench.luaj;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.UUID;

/** The engine's random numbers, so that both sides make the same choices: WyRand, seeded by an Fx hash. */
final class Dice {
    private long state;

    private Dice(long... words) {
        for (long word : words) {
            state = (state + word) * 0xf1357aea2e62a9c5L;
        }
        state = Long.rotateLeft(state, 26);
    }

    /** The stream of a pet that wakes in this tick. */
    static Dice of(long seed, UUID pet, long tick) {
        return new Dice(seed, pet.getLeastSignificantBits(), pet.getMostSignificantBits(), tick);
    }

    /** The tick within each interval on which a pet's behavior is probed. */
    static int phase(UUID pet, String behavior, int interval) {
        Dice dice = new Dice(pet.getLeastSignificantBits(), pet.getMostSignificantBits(), hash(behavior), 0xff);
        return (int) ((dice.next() & 0xffffffffL) * interval >>> 32);
    }

    /** From 0 up to 1. */
    double fraction() {
        return (next() >>> 1) * 0x1p-63;
    }

    private long next() {
        state += 0x2d358dccaa6c78a5L;
        return fold(state, state ^ 0x8bb84b93962eacc9L);
    }

    /** For 8 to 32 bytes, which the ids of the workloads' behaviors are. */
    private static long hash(String id) {
        ByteBuffer text = ByteBuffer.wrap(id.getBytes(StandardCharsets.UTF_8)).order(ByteOrder.LITTLE_ENDIAN);
        int length = text.limit();
        long first = 0x243f6a8885a308d3L ^ text.getLong(0);
        long second = 0x13198a2e03707344L;
        if (length > 16) {
            long head = fold(first, 0xa4093822299f31d0L ^ text.getLong(8));
            first = second ^ text.getLong(length - 16);
            second = head;
        }
        return fold(first, second ^ text.getLong(length - 8)) ^ length;
    }

    private static long fold(long a, long b) {
        return a * b ^ Math.unsignedMultiplyHigh(a, b);
    }
}
