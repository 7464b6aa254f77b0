package dev.petmind.paper.model.fmm;

import dev.petmind.paper.reflect.Reflection;

/**
 * Takes a model's own hit box out of play, so that only its body can be clicked or hit.
 *
 * <p>FreeMinecraftModels has no switch for that. It removes projectiles that meet the box, cancels mining behind it and
 * takes the use of an item for a click, whatever becomes of its events. So the box is narrowed to an upright line,
 * which no ray meets. A projectile's own box can still overlap that line, but not one of negative height. The height
 * cannot stay negative, because a distant model is shown only to players who can see a corner of its box.
 */
final class HitBox {
    private static final double SUNK = -64;
    /** How long the box stays sunk after a projectile was last reported near it. */
    private static final int SUNK_TICKS = 10;

    private final ModelApi api;
    private final Object model;
    private final double halfHeight;
    private int sunkTicks;

    HitBox(ModelApi api, Object model) {
        this.api = api;
        this.model = model;
        halfHeight = (Double) Reflection.call(api.getY, Reflection.call(api.baseHalfExtents, box()));
        narrow(halfHeight);
    }

    void sink() {
        if (sunkTicks == 0) {
            narrow(SUNK);
        }
        sunkTicks = SUNK_TICKS;
    }

    void tick() {
        if (sunkTicks > 0 && --sunkTicks == 0) {
            narrow(halfHeight);
        }
    }

    /** The extents in use follow the base ones only when the scale changes, so both are set. */
    private void narrow(double y) {
        Object box = box();
        double scale = (Double) Reflection.call(api.boxScale, box);
        Reflection.call(api.setXyz, Reflection.call(api.baseHalfExtents, box), 0.0, y, 0.0);
        Reflection.call(api.setXyz, Reflection.call(api.halfExtents, box), 0.0, y * scale, 0.0);
    }

    private Object box() {
        return Reflection.call(api.hitBox, Reflection.call(api.hitboxComponent, model));
    }
}
