package dev.petmind.bridge.host;

import java.util.List;
import java.util.UUID;

/** The disposable mobs that pets wear, each in a numbered slot that the engine picks. */
public interface Bodies {
    /** Which harm to cancel. */
    record Protection(boolean fromPlayers, boolean fromTheRest, boolean fromProjectiles) {}

    /** The body to spawn. {@code name} may be null. */
    record BodySpec(
            UUID pet,
            String kind,
            Place at,
            String model,
            List<Span> name,
            double scale,
            double health,
            double maxHealth,
            boolean gravity,
            Protection protection) {}

    /** A body as it is now. One instance is filled for each body in turn, so that a tick makes no garbage here. */
    final class BodyState {
        public int world;
        public double x;
        public double y;
        public double z;
        public float yaw;
        public float pitch;
        public double velocityX;
        public double velocityY;
        public double velocityZ;
        public double width;
        public double height;
        public double baseSpeed;
        public double health;
        public boolean onGround;
        public boolean inWater;
        public boolean ticking;
        public boolean modelled;
    }

    /** One more than the highest slot in use. */
    int slots();

    /** Fills every field of {@code state}; false when the slot is free, or its body is dead or lost. */
    boolean read(int slot, BodyState state);

    /** The new body's entity id, or null when the server refused. */
    UUID spawn(int slot, BodySpec spec);

    void remove(int slot);

    void setVelocity(int slot, double x, double y, double z);

    void setFacing(int slot, float yaw, float pitch);

    boolean teleport(int slot, Place to);

    /** Null takes the name away. */
    void setName(int slot, List<Span> name);

    void setScale(int slot, double scale);

    void setOutline(int slot, boolean on);

    /** The brightness of its model, 0 to 15, or null for the world's own light. */
    void setLight(int slot, Integer level);

    void setGravity(int slot, boolean on);

    void setSilent(int slot, boolean on);

    void swing(int slot);

    void setProtection(int slot, Protection protection);

    /** The animation's length in ticks, or null when the body has no such animation. */
    Integer animate(int slot, String name, boolean looped);

    void stopAnimation(int slot);

    boolean hasBone(int slot, String name);
}
