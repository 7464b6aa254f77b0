package dev.petmind.paper.model.fmm;

import dev.petmind.paper.model.Model;
import dev.petmind.paper.reflect.Reflection;
import java.util.Map;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.serializer.legacy.LegacyComponentSerializer;

/** A model of FreeMinecraftModels. */
public final class FmmModel implements Model {
    private static final String IDLE = "idle";
    /** The animation that a new model starts with. */
    private static final String SPAWN = "spawn";

    private final ModelApi api;
    private final Object handle;
    private final Object file;
    private final HitBox hitBox;
    private boolean played;
    /** For how much longer an animation runs that {@link #idle} must not cut short. */
    private long busyTicks;

    FmmModel(ModelApi api, Object handle, Object file) {
        this.api = api;
        this.handle = handle;
        this.file = file;
        hitBox = new HitBox(api, handle);
        busyTicks = has(SPAWN) ? duration(SPAWN) : 0;
    }

    @Override
    public Integer play(String name, boolean looped) {
        if (!start(name, looped)) {
            return null;
        }
        played = true;
        int ticks = duration(name);
        busyTicks = IDLE.equals(name) ? 0 : looped ? Long.MAX_VALUE : ticks + 1;
        return ticks;
    }

    @Override
    public void stop() {
        // Stopping throws for a model that has never played anything and has no idle animation.
        if (played) {
            played = false;
            busyTicks = 0;
            Reflection.call(api.stopAnimations, handle);
        }
    }

    /** Leaves the walk animation. A model that is idle already carries on where it is. */
    public void idle() {
        if (busyTicks == 0) {
            start(IDLE, true);
        }
    }

    /** Keeps the model from catching projectiles for the next half second. */
    public void letProjectilesBy() {
        hitBox.sink();
    }

    public void tick() {
        busyTicks = Math.max(busyTicks - 1, 0);
        hitBox.tick();
    }

    /** Asks first, because playing a missing animation writes a warning to the console. */
    private boolean start(String name, boolean looped) {
        return has(name) && (Boolean) Reflection.call(api.playAnimation, handle, name, false, looped);
    }

    @Override
    public boolean has(String animation) {
        return (Boolean) Reflection.call(api.hasAnimation, handle, animation);
    }

    private int duration(String animation) {
        Object blueprint = Reflection.call(api.animationsOfFile, file);
        Map<?, ?> animations = (Map<?, ?>) Reflection.call(api.animationsByName, blueprint);
        return (Integer) Reflection.call(api.duration, animations.get(animation));
    }

    @Override
    public boolean hasBone(String name) {
        return ((Map<?, ?>) Reflection.call(api.boneMap, Reflection.call(api.skeleton, handle))).containsKey(name);
    }

    /** FreeMinecraftModels has no call for that. */
    @Override
    public boolean setBoneHidden(String name, boolean hidden) {
        return false;
    }

    /** Nor for a model's brightness. */
    @Override
    public void setLight(Integer level) {}

    /** Nor for its outline. */
    @Override
    public void setOutline(boolean on) {}

    /** When it drops a model, it removes the body too. */
    @Override
    public boolean keepOn() {
        return true;
    }

    @Override
    public void setName(Component name) {
        if (name != null) {
            // The other plugin may read colour codes and tags in it, so their first characters become look-alikes.
            String text = LegacyComponentSerializer.legacySection().serialize(name).replace('&', '＆').replace('<', '‹');
            Reflection.call(api.setDisplayName, handle, text);
        }
        Reflection.call(api.setDisplayNameVisible, handle, name != null);
    }

    @Override
    public void remove() {
        Reflection.call(api.remove, handle);
    }
}
