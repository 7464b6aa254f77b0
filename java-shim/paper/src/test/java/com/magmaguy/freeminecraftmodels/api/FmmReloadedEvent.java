package com.magmaguy.freeminecraftmodels.api;

/** A stand-in for the class of this name. */
public final class FmmReloadedEvent extends StandInEvent {
    public FmmReloadedEvent() {
        super(null);
    }
}
