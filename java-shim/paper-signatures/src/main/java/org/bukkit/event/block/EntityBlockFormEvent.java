package org.bukkit.event.block;

import org.bukkit.entity.Entity;

public class EntityBlockFormEvent extends BlockFormEvent {
    public native Entity getEntity();
}
