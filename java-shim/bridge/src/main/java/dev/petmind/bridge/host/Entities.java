package dev.petmind.bridge.host;

import java.util.List;
import java.util.UUID;

/** Any entity, found by its id. A deed gives false when it was cancelled or the entity is gone. */
public interface Entities {
    /** An entity as it is now. {@code tamer} and {@code item} may be null. */
    record EntityFacts(
            UUID id,
            String kind,
            String name,
            Place at,
            double width,
            double height,
            double eyeHeight,
            double scale,
            double health,
            double maxHealth,
            boolean living,
            boolean enemy,
            boolean dead,
            boolean onGround,
            boolean flying,
            boolean sneaking,
            boolean op,
            UUID tamer,
            Stack item) {}

    /** A potion effect. One that never ends has -1 ticks. */
    record Dose(int ticks, int amplifier) {}

    EntityFacts entity(UUID id);

    /** The living entities and dropped items that reach into the cube of {@code radius} around a place. */
    List<EntityFacts> near(Place center, double radius);

    Dose potion(UUID id, String effect);

    /** {@code cause} is the attacker, or null. */
    boolean damage(UUID id, double amount, UUID cause);

    /** Whether damage would be allowed. */
    boolean askToHarm(UUID id, UUID cause);

    boolean heal(UUID id, double amount);

    boolean push(UUID id, Vec by);

    boolean addPotion(UUID id, String effect, Dose dose, boolean particles);

    boolean removePotion(UUID id, String effect);
}
