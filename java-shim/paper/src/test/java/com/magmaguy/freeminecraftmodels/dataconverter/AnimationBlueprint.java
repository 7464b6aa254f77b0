package com.magmaguy.freeminecraftmodels.dataconverter;

/** A stand-in for the class of this name. */
public final class AnimationBlueprint {
    public int getDuration() {
        return 30;
    }
}
