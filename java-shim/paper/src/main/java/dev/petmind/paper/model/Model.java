package dev.petmind.paper.model;

import net.kyori.adventure.text.Component;

/** A model that is drawn in place of a body. */
public interface Model {
    /** The animation's length in ticks, or null when the model has none of this name. */
    Integer play(String name, boolean looped);

    /** Ends what {@link #play} started. */
    void stop();

    boolean has(String animation);

    boolean hasBone(String name);

    /** False when it has no such bone, or cannot hide one. */
    boolean setBoneHidden(String name, boolean hidden);

    /** Shows a name on the model's name tag bones, if it has any. Null hides it. */
    void setName(Component name);

    /** From 0 to 15, or null for the light of the world. */
    void setLight(Integer level);

    /** Follows a change in the body's own glowing outline. */
    void setOutline(boolean on);

    /** Comes about once a second. False when the renderer has dropped this model and left the body bare. */
    boolean keepOn();

    void remove();
}
