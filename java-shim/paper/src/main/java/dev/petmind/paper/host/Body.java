package dev.petmind.paper.host;

import dev.petmind.bridge.host.BodySpec;
import dev.petmind.bridge.host.Protection;
import dev.petmind.paper.model.Model;
import net.kyori.adventure.text.Component;
import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeInstance;
import org.bukkit.entity.Mob;

/** A mob that a pet wears, from its spawn until the engine removes it. */
public final class Body {
    final int slot;
    final Mob mob;
    final String modelName;
    final double baseSpeed;
    Protection protection;
    Component name;
    /** Null while the mob itself is what players see. */
    Model model;
    private boolean lost;
    private boolean killed;

    Body(int slot, Mob mob, BodySpec spec) {
        this.slot = slot;
        this.mob = mob;
        modelName = spec.model();
        protection = spec.protection();
        AttributeInstance speed = mob.getAttribute(Attribute.MOVEMENT_SPEED);
        baseSpeed = speed == null ? 0 : speed.getBaseValue();
    }

    public int slot() {
        return slot;
    }

    public Protection protection() {
        return protection;
    }

    public void markKilled() {
        killed = true;
    }

    /** Once false, always false: a mob can come back with its chunk, but by then the pet may have another. */
    boolean isPresent() {
        lost = lost || killed || !mob.isValid();
        return !lost;
    }

    void rename(Component text) {
        name = text;
        mob.customName(text);
        mob.setCustomNameVisible(text != null);
        if (model != null) {
            model.setName(text);
        }
    }

    /** One that was killed is left to fall over, and the server removes it a second later. */
    void discard() {
        if (killed) {
            return;
        }
        try {
            if (model != null) {
                model.remove();
            }
        } finally {
            mob.remove();
        }
    }
}
