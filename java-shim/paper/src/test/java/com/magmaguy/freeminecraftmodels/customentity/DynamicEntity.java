package com.magmaguy.freeminecraftmodels.customentity;

import com.magmaguy.freeminecraftmodels.customentity.core.OrientedBoundingBox;
import com.magmaguy.freeminecraftmodels.dataconverter.FileModelConverter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.plugin.Plugin;

/** A stand-in for the class of this name. A model called "broken" cannot be made. */
public final class DynamicEntity {
    public static final Map<Entity, DynamicEntity> ALL = new HashMap<>();

    public final List<String> played = new ArrayList<>();
    /** The players who have been sent its bones. */
    public final Set<Player> viewers = new HashSet<>();
    public final OrientedBoundingBox box;
    public String shownName;
    public String animation = "idle";
    public int redFlashes;
    public int rightClicks;

    private final Entity entity;
    private String name;
    /** Until an animation that is not looped ends, in ticks. */
    private int ticksLeft;
    /** The last of idle and walk that it has left. */
    private String left = "idle";
    private String afterwards;

    /** Holds the hit box. */
    public record HitboxComponent(OrientedBoundingBox getObbHitbox) {}

    /** The bones of a model. */
    public static final class Skeleton {
        public Map<String, Object> getBoneMap() {
            return Map.of("lantern", this);
        }
    }

    private DynamicEntity(Entity entity) {
        this.entity = entity;
        box = new OrientedBoundingBox(entity);
    }

    public static DynamicEntity createWithInvisibility(String model, LivingEntity entity) {
        if ("broken".equals(model)) {
            throw new IllegalArgumentException("bad model");
        }
        ALL.put(entity, new DynamicEntity(entity));
        return ALL.get(entity);
    }

    /** What its clock does, on a thread that is not the server's. */
    public void tick(Plugin plugin) {
        for (Player player : entity.getWorld().getPlayers()) {
            if (!viewers.contains(player)) {
                player.hideEntity(plugin, entity);
                viewers.add(player);
            }
        }
        boolean moving = entity.getVelocity().length() > 0.08;
        switch (animation) {
            case "idle" -> change(moving ? "walk" : animation);
            // Off the ground it asks for a jump, which no model has.
            case "walk" -> change(moving || !entity.isOnGround() ? animation : "idle");
            default -> change(--ticksLeft == 0 ? afterwards : animation);
        }
    }

    private void change(String next) {
        if (!next.equals(animation) && !"wave".equals(animation)) {
            left = animation;
        }
        animation = next;
    }

    public HitboxComponent getHitboxComponent() {
        return new HitboxComponent(box);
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

    public boolean hasAnimation(String wanted) {
        return FileModelConverter.ANIMATIONS.containsKey(wanted);
    }

    public boolean playAnimation(String wanted, boolean blend, boolean loop) {
        afterwards = left;
        ticksLeft = loop ? -1 : FileModelConverter.ANIMATIONS.get(wanted).getDuration();
        change(wanted);
        return played.add(wanted + (loop ? " looped" : ""));
    }

    public void stopCurrentAnimations() {
        change("idle");
    }

    public Entity getUnderlyingEntity() {
        return entity;
    }

    public Skeleton getSkeleton() {
        return new Skeleton();
    }
}
