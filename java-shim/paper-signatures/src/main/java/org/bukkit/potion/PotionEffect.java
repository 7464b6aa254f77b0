package org.bukkit.potion;

public class PotionEffect {
    public PotionEffect(PotionEffectType a, int b, int c, boolean d, boolean e, boolean f) {}
    public native int getAmplifier();
    public native int getDuration();
}
