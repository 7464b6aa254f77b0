package org.bukkit.event.entity;

import org.bukkit.entity.Projectile;

public class ProjectileLaunchEvent extends EntitySpawnEvent {
    public native Projectile getEntity();
}
