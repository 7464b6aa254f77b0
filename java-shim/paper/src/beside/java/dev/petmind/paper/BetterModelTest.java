package dev.petmind.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.petmind.paper.model.Model;
import dev.petmind.paper.model.better.BetterRenderer;
import dev.petmind.paper.rig.Stage;
import java.util.List;
import java.util.stream.Stream;
import kr.toxicity.model.api.BetterModel;
import kr.toxicity.model.api.bukkit.platform.BukkitAdapter;
import kr.toxicity.model.api.tracker.EntityTracker;
import kr.toxicity.model.api.tracker.EntityTrackerRegistry;
import net.kyori.adventure.text.Component;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Zombie;
import org.junit.jupiter.api.Test;
import org.mockbukkit.mockbukkit.entity.PlayerMock;

/** Pets wear its models, and can light them. */
class BetterModelTest extends BetterModelCase {
    private PlayerMock ann;

    /** A pet that glows until its owner sneaks. */
    private Mob lamp() {
        stage.species("lamp", "if c.pet.owner.is_sneaking then c.pet:clear_glow() "
                + "else c.pet:set_glow(12, 'lantern', 'glow') end");
        stage.start();
        ann = stage.join("Ann");
        Mob body = stage.give(ann, "lamp");
        stage.tick(5);
        return body;
    }

    private static EntityTracker tracker(Entity body) {
        return BetterModel.registry(body.getUniqueId()).map(EntityTrackerRegistry::first).orElse(null);
    }

    private static List<List<Object>> light(Entity body) {
        return tracker(body).displays().map(display -> last(display, "brightness")).distinct().toList();
    }

    /** Moves the animations on by one frame, unless its own clock does that. */
    private static String running(Entity body) {
        EntityTracker tracker = tracker(body);
        if (!tracker.isScheduled()) {
            tracker.getPipeline().tick(BetterModel.nms().createBundler(1));
        }
        var animation = tracker.getPipeline().runningAnimation();
        return animation == null ? null : animation.name() + " " + animation.type();
    }

    private static String nameTag(Entity body) {
        return Stage.plain((Component) last(tracker(body).bone("name").getNametag(), "component").getFirst());
    }

    @Test
    void setGlowLightsEveryBoneAndLoopsTheLanternsAnimation() {
        addModel("lamp");
        Mob body = lamp();
        assertEquals(List.of(List.of(12, 12)), light(body));
        assertEquals("petmind:loop LOOP", running(body));
        assertEquals(List.of(false, true), List.of(body.isGlowing(), body.isVisibleByDefault()));

        ann.setSneaking(true);
        stage.tick(5);
        assertEquals(List.of(List.of(-1, -1)), light(body));
    }

    @Test
    void aLoopOutlastsTheIdleThatItsFirstViewerStarts() {
        addModel("lamp");
        Mob body = lamp();
        tracker(body).registry().spawn(BukkitAdapter.adapt(ann));
        assertEquals("idle LOOP", running(body));
        stage.until(() -> "petmind:loop LOOP".equals(running(body)));
        ann.setSneaking(true);
        stage.until(() -> "idle LOOP".equals(running(body)));
    }

    @Test
    void afterItsReloadAModelLooksAsItDid() {
        addModel("lamp");
        Mob body = lamp();
        stage.name(ann, body, "<red>&kRex");
        EntityTracker before = tracker(body);
        addModel("lamp");
        EntityTrackerRegistry.registries(EntityTrackerRegistry::reload);
        stage.tick(21);

        assertNotSame(before, tracker(body));
        assertEquals(List.of(List.of(List.of(12, 12)), "petmind:loop LOOP", "<red>&kRex"),
                List.of(light(body), running(body), nameTag(body)));
        assertEquals(2, hitBoxes.size());
        hitBoxes.forEach(box -> assertNotNull(last(box, "removeHitBox")));
    }

    @Test
    void aModelThatComesOrGoesIsNoticedAndTheBodyGlowsMeanwhile() {
        Mob body = lamp();
        assertNull(tracker(body));
        assertTrue(body.isGlowing());

        addModel("lamp");
        stage.tick(25);
        assertEquals(List.of(List.of(List.of(12, 12)), false), List.of(light(body), body.isGlowing()));

        files.clear();
        EntityTrackerRegistry.registries(EntityTrackerRegistry::reload);
        stage.tick(25);
        assertTrue(body.isGlowing());
    }

    @Test
    void bonesThatStartHiddenAreHiddenWhenTheModelComesLateAndAfterAReload() {
        stage.write("species/steed.pet.yml",
                "body: PIG\nlocomotion: GROUNDED\nbehaviors: []\nhiddenBones: [hat]\nriding: {}\n");
        stage.start();
        Mob body = stage.give(stage.join("Ann"), "steed");
        for (int load = 0; load < 2; load++) {
            addModel("steed");
            EntityTrackerRegistry.registries(EntityTrackerRegistry::reload);
            stage.tick(25);
            assertEquals(List.of("hat", "saddle"), hidden(body));
        }
    }

    @Test
    void aModelThatFailsIsReportedOnceAndTriedAgainWhenItIsReloaded() {
        addModel("lamp");
        fault = new IllegalStateException("no display");
        Mob body = lamp();
        stage.tick(45);
        assertLinesMatch(List.of("BetterModel cannot show the model lamp.*no display"), stage.warnings);
        stage.warnings.clear();

        fault = null;
        addModel("lamp");
        stage.tick(21);
        assertNotNull(tracker(body));
    }

    @Test
    void aModelAnswersForAnimationsBonesAndTheName() {
        addModel("red_fox");
        Zombie body = stage.world.add(Zombie.class, 1);
        Model model = BetterRenderer.connect(stage.other.getLogger()).attach("Red-Fox", body);

        assertNull(model.play("fly", false));
        model.play("glow", true);
        assertEquals(30, model.play("wave", false));
        assertEquals(List.of("petmind:once PLAY_ONCE", "petmind:loop LOOP"),
                Stream.generate(() -> running(body)).limit(200).distinct().toList());

        assertEquals(List.of(true, true, false), Stream.of("Head", "h_head", "tail").map(model::hasBone).toList());
        assertEquals(List.of(true, false),
                List.of(model.setBoneHidden("head", true), model.setBoneHidden("tail", true)));
        assertEquals(List.of("h_head", "hat"), hidden(body));
        model.setBoneHidden("hat", true);
        model.setBoneHidden("head", false);
        assertEquals(List.of("hat"), hidden(body));

        model.setOutline(true);
        assertEquals(List.of(true), last(tracker(body).bone("body").getDisplay(), "glow"));
        model.setName(Component.text("Rex"));
        model.setName(null);
        assertEquals("\u200C", nameTag(body));
        model.remove();
    }

    private static List<String> hidden(Entity body) {
        return tracker(body).bones().stream()
                .filter(bone -> bone.getDisplay() != null && last(bone.getDisplay(), "invisible").equals(List.of(true)))
                .map(bone -> bone.name().rawName()).sorted().toList();
    }
}
