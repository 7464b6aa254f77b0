package com.magmaguy.freeminecraftmodels.customentity;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;

/** A stand-in for the class of this name. A model called "broken" cannot be made. */
public final class DynamicEntity {
    public static final Map<Entity, DynamicEntity> ALL = new HashMap<>();

    public final List<String> played = new ArrayList<>();
    public String shownName;

    private final Entity entity;
    private String name;

    /** The bones of a model. */
    public static final class Skeleton {
        public Map<String, Object> getBoneMap() {
            return Map.of("lantern", this);
        }
    }

    private DynamicEntity(Entity entity) {
        this.entity = entity;
    }

    public static DynamicEntity createWithInvisibility(String model, LivingEntity entity) {
        if ("broken".equals(model)) {
            throw new IllegalArgumentException("bad model");
        }
        ALL.put(entity, new DynamicEntity(entity));
        return ALL.get(entity);
    }

    public void remove() {
        ALL.remove(entity);
        entity.remove();
    }

    public void setDisplayName(String text) {
        name = text;
    }

    public void setDisplayNameVisible(boolean visible) {
        shownName = visible ? name : null;
    }

    public boolean hasAnimation(String animation) {
        return "wave".equals(animation);
    }

    public boolean playAnimation(String animation, boolean blend, boolean loop) {
        return played.add(animation + (loop ? " looped" : ""));
    }

    public void stopCurrentAnimations() {
        played.removeLast();
    }

    public Entity getUnderlyingEntity() {
        return entity;
    }

    public Skeleton getSkeleton() {
        return new Skeleton();
    }
}
