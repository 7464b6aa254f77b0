package dev.petmind.paper.model;

import org.bukkit.entity.LivingEntity;

/** A plugin that draws models. */
public interface Renderer {
    /** Null when it has no such model. One that fails is reported once. */
    Model attach(String name, LivingEntity body);
}
