package io.papermc.paper.registry;

import org.bukkit.Sound;
import org.bukkit.block.Biome;
import org.bukkit.potion.PotionEffectType;

public interface RegistryKey<T> {
    RegistryKey<Biome> BIOME = null;
    RegistryKey<PotionEffectType> MOB_EFFECT = null;
    RegistryKey<Sound> SOUND_EVENT = null;
}
