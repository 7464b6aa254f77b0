// Generated from the engine's world interface by `cargo xtask bridge`. Do not edit.
package dev.petmind.bridge.host;

import java.util.List;
import java.util.UUID;

/** Spawning, moving and dressing bodies. */
public interface Bodies extends BodySlots {
    /** Spawns a body into a free slot and gives its entity id; null when the server refused. */
    UUID spawn(int body, BodySpec spec);

    /** Removes a body for good, also one that is dead, lost or unloaded, and frees its slot. */
    void remove(int body);

    /** Sets the movement of this tick, in blocks. May be held back until the engine's call returns. */
    void setVelocity(int body, double velocityX, double velocityY, double velocityZ);

    /** Turns the body and its head. May be held back until the engine's call returns. */
    void setFacing(int body, float yaw, float pitch);

    /**
     * Moves a body within its world and refreshes {@code Bodies::body}; false when the server refused, or it is ridden.
     */
    boolean teleport(int body, Position to);

    /** The name above it. */
    void setName(int body, List<Span> name);

    void setScale(int body, double scale);

    /** The game's glowing outline. */
    void setOutline(int body, boolean outline);

    /** The brightness of its model, 0 to 15; null for the world's own light. */
    void setLight(int body, Integer light);

    void setGravity(int body, boolean gravity);

    void setSilent(int body, boolean silent);

    /** One swing of its arm. */
    void swing(int body);

    void setProtection(int body, Protection protection);

    /** Sets a body's maximum health. Its health stays as it is, unless that is more. */
    default void setMaxHealth(int body, double health) {
        throw new UnsupportedOperationException("this host has no setMaxHealth");
    }

    /** Seats a player on a body; false when the server refused. */
    default boolean mount(int body, UUID player) {
        throw new UnsupportedOperationException("this host has no mount");
    }

    /** null while nobody sits on the body. */
    default Reins reins(int body) {
        throw new UnsupportedOperationException("this host has no reins");
    }

    /** Takes the rider off a body, and leaves them where the game does. */
    default void dismount(int body) {
        throw new UnsupportedOperationException("this host has no dismount");
    }

    /** Whether other plugins let the rider of a body be carried this much further. */
    default boolean mayCarry(int body, Vec3 by) {
        throw new UnsupportedOperationException("this host has no mayCarry");
    }

    /**
     * Names the place for a body's rider, should they log out or the engine fail. The host must act on those at once.
     */
    default void setLanding(int body, Position at) {
        throw new UnsupportedOperationException("this host has no setLanding");
    }

    /** Plays an animation of the body's model and gives its length in ticks; null when there is no such animation. */
    Integer animate(int body, String name, boolean looped);

    /** Ends the animations that {@code Bodies::animate} started. */
    void stopAnimation(int body);

    /** Whether the body's model has a bone of this name. */
    boolean hasBone(int body, String name);

    /** Whether the body's model has an animation of this name. */
    default boolean hasAnimation(int body, String name) {
        throw new UnsupportedOperationException("this host has no hasAnimation");
    }

    /**
     * Hides or shows a bone of the body's model, with its children; false when there is no such bone, or the renderer
     * cannot do that.
     */
    default boolean setBoneHidden(int body, String name, boolean hidden) {
        throw new UnsupportedOperationException("this host has no setBoneHidden");
    }
}
