package dev.petmind.paper.model.fmm;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import org.bukkit.entity.LivingEntity;
import org.bukkit.event.Event;
import org.bukkit.event.HandlerList;

/** The members of FreeMinecraftModels 2.10 that we call. All are looked up at once, so a mismatch shows at start-up. */
final class ModelApi {
    private static final String ROOT = "com.magmaguy.freeminecraftmodels.";

    final Method create;
    final Method remove;
    final Method setDisplayName;
    final Method setDisplayNameVisible;
    final Method hasAnimation;
    final Method playAnimation;
    final Method stopAnimations;
    final Method underlyingEntity;
    final Method skeleton;
    final Method boneMap;
    final Method hitboxComponent;
    final Method hitBox;
    final Method baseHalfExtents;
    final Method halfExtents;
    final Method boxScale;
    final Method getY;
    final Method setXyz;
    final Method modelFiles;
    final Method animationsOfFile;
    final Method animationsByName;
    final Method duration;
    final Class<? extends Event> loadedEvent;
    final Class<? extends Event> clickEvent;
    final Class<? extends Event> punchEvent;
    final Class<? extends Event> shotEvent;
    final Method clickedModel;
    final Method punchedModel;
    final Method shotModel;
    final Method shotProjectile;
    final HandlerList clickHandlers;
    final Field applyDamage;

    private final ClassLoader loader;

    ModelApi(ClassLoader loader) throws ReflectiveOperationException {
        this.loader = loader;
        Class<?> model = type("customentity.DynamicEntity");
        create = model.getMethod("createWithInvisibility", String.class, LivingEntity.class);
        remove = model.getMethod("remove");
        setDisplayName = model.getMethod("setDisplayName", String.class);
        setDisplayNameVisible = model.getMethod("setDisplayNameVisible", boolean.class);
        hasAnimation = model.getMethod("hasAnimation", String.class);
        playAnimation = model.getMethod("playAnimation", String.class, boolean.class, boolean.class);
        stopAnimations = model.getMethod("stopCurrentAnimations");
        underlyingEntity = model.getMethod("getUnderlyingEntity");
        skeleton = model.getMethod("getSkeleton");
        boneMap = skeleton.getReturnType().getMethod("getBoneMap");

        hitboxComponent = model.getMethod("getHitboxComponent");
        hitBox = hitboxComponent.getReturnType().getMethod("getObbHitbox");
        baseHalfExtents = hitBox.getReturnType().getMethod("getBaseHalfExtents");
        halfExtents = hitBox.getReturnType().getMethod("getHalfExtents");
        boxScale = hitBox.getReturnType().getMethod("getScaleModifier");
        getY = halfExtents.getReturnType().getMethod("y");
        setXyz = halfExtents.getReturnType().getMethod("set", double.class, double.class, double.class);

        Class<?> file = type("dataconverter.FileModelConverter");
        modelFiles = file.getMethod("getConvertedFileModels");
        animationsOfFile = file.getMethod("getAnimationsBlueprint");
        animationsByName = animationsOfFile.getReturnType().getMethod("getAnimations");
        duration = type("dataconverter.AnimationBlueprint").getMethod("getDuration");

        loadedEvent = type("api.FmmReloadedEvent").asSubclass(Event.class);
        clickEvent = type("api.ModeledEntityRightClickEvent").asSubclass(Event.class);
        punchEvent = type("api.ModeledEntityLeftClickEvent").asSubclass(Event.class);
        shotEvent = type("api.ModeledEntityHitByProjectileEvent").asSubclass(Event.class);
        clickedModel = clickEvent.getMethod("getEntity");
        punchedModel = punchEvent.getMethod("getEntity");
        shotModel = shotEvent.getMethod("getEntity");
        shotProjectile = shotEvent.getMethod("getProjectile");
        clickHandlers = (HandlerList) clickEvent.getMethod("getHandlerList").invoke(null);
        applyDamage = type("customentity.core.OBBHitDetection").getField("applyDamage");
    }

    private Class<?> type(String name) throws ClassNotFoundException {
        return Class.forName(ROOT + name, false, loader);
    }

    void setApplyDamage(boolean on) {
        try {
            applyDamage.setBoolean(null, on);
        } catch (IllegalAccessException failure) {
            throw new IllegalStateException("FreeMinecraftModels has hidden applyDamage", failure);
        }
    }
}
