package org.bukkit;

public interface SoundGroup {
    Sound getStepSound();
}
