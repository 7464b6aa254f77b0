package dev.petmind.paper.model.better;

import dev.petmind.paper.model.Model;
import java.util.HashSet;
import java.util.Set;
import kr.toxicity.model.api.animation.AnimationIterator;
import kr.toxicity.model.api.animation.AnimationModifier;
import kr.toxicity.model.api.bone.RenderedBone;
import kr.toxicity.model.api.data.blueprint.BlueprintAnimation;
import kr.toxicity.model.api.nms.HitBox;
import kr.toxicity.model.api.nms.ModelNametag;
import kr.toxicity.model.api.tracker.EntityTracker;
import kr.toxicity.model.api.tracker.TrackerUpdateAction;
import kr.toxicity.model.api.util.function.BonePredicate;
import net.kyori.adventure.text.Component;
import org.bukkit.entity.Entity;

/** A model of BetterModel. Its reload replaces every tracker with a plain one, so what was set is kept here too. */
final class TrackedModel implements Model {
    /**
     * A running animation is known by its name. Ours run under these two, so that a module which plays and stops
     * {@code idle} or {@code walk} does not take away the ones that BetterModel runs by itself.
     */
    private static final String LOOP = "petmind:loop";
    private static final String ONCE = "petmind:once";
    private static final int WORLD_LIGHT = -1;
    /** A name tag without any text is not sent, and players would go on seeing the last one. */
    private static final Component BLANK = Component.text("\u200C");

    private final BetterRenderer renderer;
    private final String modelName;
    private final Entity body;
    private final Set<String> hiddenBones = new HashSet<>();
    private EntityTracker tracker;
    private Component name;
    private Integer light;
    private boolean outline;
    private String looping;
    private boolean seen;

    TrackedModel(BetterRenderer renderer, String modelName, Entity body) {
        this.renderer = renderer;
        this.modelName = modelName;
        this.body = body;
    }

    /** Asks the registry, because a tracker that is made in the middle of a reload is dropped without being closed. */
    @Override
    public boolean keepOn() {
        boolean current = tracker != null && !tracker.isClosed() && tracker.registry().tracker(modelName) == tracker;
        if (current && !seen && tracker.isScheduled()) {
            // It has started its own animations for its first viewer, and the latest one wins.
            seen = true;
            resumeLoop();
        }
        return current || renderer.track(modelName, body, this::wear);
    }

    private void wear(EntityTracker fresh) {
        tracker = fresh;
        seen = false;
        // Its hit boxes are entities that catch arrows, and on a seat bone let anybody mount and steer the body.
        tracker.listenHitBox((bone, listener) -> listener.create(HitBox::removeHitBox));
        tracker.registry().hitBoxes().forEach(HitBox::removeHitBox);
        setName(name);
        if (light != null) {
            setLight(light);
        }
        if (outline) {
            setOutline(true);
        }
        hiddenBones.forEach(bone -> show(bone, false));
        resumeLoop();
    }

    private void resumeLoop() {
        if (looping != null) {
            play(looping, true);
        }
    }

    /** A loop carries on after an animation that is played once. */
    @Override
    public Integer play(String animation, boolean looped) {
        BlueprintAnimation found = tracker.renderer().animation(animation).orElse(null);
        if (found == null) {
            return null;
        }
        tracker.stopAnimation(ONCE);
        if (looped) {
            tracker.stopAnimation(LOOP);
            looping = animation;
        }
        AnimationIterator.Type type = looped ? AnimationIterator.Type.LOOP : AnimationIterator.Type.PLAY_ONCE;
        tracker.animate(new BlueprintAnimation(looped ? LOOP : ONCE, type, found.length(), found.override(),
                found.animator(), found.script(), found.emptyAnimator()), AnimationModifier.DEFAULT);
        return Math.round(found.length() * 20);
    }

    @Override
    public void stop() {
        looping = null;
        tracker.stopAnimation(ONCE);
        tracker.stopAnimation(LOOP);
    }

    @Override
    public boolean has(String animation) {
        return tracker.renderer().animation(animation).isPresent();
    }

    @Override
    public boolean hasBone(String bone) {
        return tracker.bone(named(bone)) != null;
    }

    /** With or without the tags that BetterModel reads from the start of a name, such as the h of h_head. */
    private static BonePredicate.Builder named(String name) {
        return bone -> name.equalsIgnoreCase(bone.name().name()) || name.equalsIgnoreCase(bone.name().rawName());
    }

    @Override
    public boolean setBoneHidden(String bone, boolean hidden) {
        if (!hasBone(bone)) {
            return false;
        }
        if (hidden) {
            hiddenBones.add(bone);
            show(bone, false);
        } else {
            hiddenBones.removeIf(bone::equalsIgnoreCase);
            show(bone, true);
            // One of them may be inside this one, or round it.
            hiddenBones.forEach(other -> show(other, false));
        }
        return true;
    }

    private void show(String bone, boolean visible) {
        tracker.update(TrackerUpdateAction.togglePart(visible), named(bone).withChildren());
    }

    @Override
    public void setName(Component text) {
        Component shown = text == null && name != null ? BLANK : text;
        name = text;
        for (RenderedBone bone : tracker.bones()) {
            ModelNametag tag = bone.getNametag();
            if (tag != null) {
                tag.component(shown);
                tag.alwaysVisible(text != null);
            }
        }
    }

    @Override
    public void setLight(Integer level) {
        light = level;
        int shown = level == null ? WORLD_LIGHT : level;
        tracker.update(TrackerUpdateAction.brightness(shown, shown));
    }

    @Override
    public void setOutline(boolean on) {
        outline = on;
        tracker.update(TrackerUpdateAction.glow(on));
    }

    @Override
    public void remove() {
        BetterRenderer.release(modelName, body);
    }
}
