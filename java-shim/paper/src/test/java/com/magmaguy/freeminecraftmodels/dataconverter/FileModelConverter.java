package com.magmaguy.freeminecraftmodels.dataconverter;

import java.util.HashMap;
import java.util.Map;

/** A stand-in for the class of this name. Every model has the same animations. */
public final class FileModelConverter {
    public static final Map<String, AnimationBlueprint> ANIMATIONS = Map.of(
            "idle", new AnimationBlueprint(), "walk", new AnimationBlueprint(), "wave", new AnimationBlueprint());

    private static final Map<String, FileModelConverter> FILES = new HashMap<>();

    /** The animations of a model. */
    public static final class Animations {
        public Map<String, AnimationBlueprint> getAnimations() {
            return ANIMATIONS;
        }
    }

    public static void add(String model) {
        FILES.put(model, new FileModelConverter());
    }

    public static Map<String, FileModelConverter> getConvertedFileModels() {
        return FILES;
    }

    public Animations getAnimationsBlueprint() {
        return new Animations();
    }
}
