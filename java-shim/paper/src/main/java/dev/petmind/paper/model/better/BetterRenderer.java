package dev.petmind.paper.model.better;

import dev.petmind.paper.model.Model;
import dev.petmind.paper.model.Renderer;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import kr.toxicity.model.api.BetterModel;
import kr.toxicity.model.api.bukkit.BetterModelBukkit;
import kr.toxicity.model.api.bukkit.platform.BukkitAdapter;
import kr.toxicity.model.api.data.renderer.ModelRenderer;
import kr.toxicity.model.api.tracker.EntityTracker;
import kr.toxicity.model.api.tracker.EntityTrackerRegistry;
import kr.toxicity.model.api.util.PackUtil;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;

/** BetterModel, which calls a model file a renderer and a model in the world a tracker. */
public final class BetterRenderer implements Renderer {
    public static final String PLUGIN_NAME = "BetterModel";

    private final Logger logger;
    /** Its reload makes new objects of the files, which are then tried again. */
    private final Map<String, ModelRenderer> failed = new HashMap<>();

    private BetterRenderer(Logger logger) {
        this.logger = logger;
    }

    /** Throws beside version 1, which has another API. */
    public static Renderer connect(Logger logger) {
        BetterModelBukkit.platform();
        return new BetterRenderer(logger);
    }

    @Override
    public Model attach(String name, LivingEntity body) {
        // It knows Moon-Jelly.bbmodel as moon_jelly.
        TrackedModel model = new TrackedModel(this, PackUtil.toPackName(name), body);
        return model.keepOn() ? model : null;
    }

    /** Hands the body's tracker, which is made if it has none, to {@code wear}. False when there is no such model. */
    boolean track(String name, Entity body, Consumer<EntityTracker> wear) {
        ModelRenderer file = BetterModel.modelOrNull(name);
        if (file == null || failed.get(name) == file) {
            return false;
        }
        try {
            wear.accept(file.getOrCreate(BukkitAdapter.adapt(body)));
            return true;
        } catch (RuntimeException | LinkageError failure) {
            failed.put(name, file);
            logger.log(Level.WARNING, "BetterModel cannot show the model " + name + ", so its pets look like their "
                    + "bodies. PetMind was written for its version 2.2.", failure);
            release(name, body);
            return false;
        }
    }

    /** Takes a model off. BetterModel would keep the registry of an entity whose model failed, or was deleted. */
    static void release(String name, Entity body) {
        EntityTrackerRegistry registry = BetterModel.registryOrNull(body.getUniqueId());
        if (registry != null) {
            registry.remove(name);
            if (registry.trackers().isEmpty()) {
                registry.close();
            }
        }
    }
}
