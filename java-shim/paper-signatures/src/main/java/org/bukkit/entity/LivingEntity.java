package org.bukkit.entity;

import org.bukkit.attribute.Attributable;
import org.bukkit.potion.PotionEffect;
import org.bukkit.potion.PotionEffectType;
import org.bukkit.projectiles.ProjectileSource;

public interface LivingEntity extends Attributable, Damageable, ProjectileSource {
    boolean addPotionEffect(PotionEffect a);
    double getEyeHeight();
    int getNoDamageTicks();
    PotionEffect getPotionEffect(PotionEffectType a);
    void removePotionEffect(PotionEffectType a);
    void setCanPickupItems(boolean a);
    void setCollidable(boolean a);
    void setNoDamageTicks(int a);
    void setRemoveWhenFarAway(boolean a);
    void swingMainHand();
}
