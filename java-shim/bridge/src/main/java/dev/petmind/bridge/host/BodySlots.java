package dev.petmind.bridge.host;

/** The bodies in their numbered slots, which are all read for every frame. */
public interface BodySlots {
    /** One more than the highest slot in use. */
    int slots();

    /**
     * Fills every field of {@code state}; false when the slot is free, or its body is dead or lost. One instance serves
     * each body in turn, so that a tick makes no garbage here.
     */
    boolean read(int slot, BodyState state);
}
