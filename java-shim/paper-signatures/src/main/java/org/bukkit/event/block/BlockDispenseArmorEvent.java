package org.bukkit.event.block;

import org.bukkit.entity.LivingEntity;

public class BlockDispenseArmorEvent extends BlockDispenseEvent {
    public native LivingEntity getTargetEntity();
}
