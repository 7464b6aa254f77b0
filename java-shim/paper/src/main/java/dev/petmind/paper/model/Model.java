package dev.petmind.paper.model;

import java.util.Map;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.serializer.legacy.LegacyComponentSerializer;

/** A model that is drawn in place of a body. */
public final class Model {
    private final ModelApi api;
    private final Object handle;
    private final Object file;
    private boolean played;

    Model(ModelApi api, Object handle, Object file) {
        this.api = api;
        this.handle = handle;
        this.file = file;
    }

    /** The animation's length in ticks, or null when the model has none of this name. */
    public Integer play(String name, boolean looped) {
        // Asked first, because playing a missing animation writes a warning to the console.
        if (!(Boolean) ModelApi.call(api.hasAnimation, handle, name)
                || !(Boolean) ModelApi.call(api.playAnimation, handle, name, false, looped)) {
            return null;
        }
        played = true;
        Object blueprint = ModelApi.call(api.animationsOfFile, file);
        Map<?, ?> animations = (Map<?, ?>) ModelApi.call(api.animationsByName, blueprint);
        return (Integer) ModelApi.call(api.duration, animations.get(name));
    }

    public void stop() {
        // Stopping throws for a model that has never played anything and has no idle animation.
        if (played) {
            played = false;
            ModelApi.call(api.stopAnimations, handle);
        }
    }

    public boolean hasBone(String name) {
        return ((Map<?, ?>) ModelApi.call(api.boneMap, ModelApi.call(api.skeleton, handle))).containsKey(name);
    }

    /** Shows a name on the model's name tag bones, if it has any. Null hides it. */
    public void setName(Component name) {
        if (name != null) {
            // The other plugin may read colour codes and tags in it, so their first characters become look-alikes.
            String text = LegacyComponentSerializer.legacySection().serialize(name).replace('&', '＆').replace('<', '‹');
            ModelApi.call(api.setDisplayName, handle, text);
        }
        ModelApi.call(api.setDisplayNameVisible, handle, name != null);
    }

    public void remove() {
        ModelApi.call(api.remove, handle);
    }
}
