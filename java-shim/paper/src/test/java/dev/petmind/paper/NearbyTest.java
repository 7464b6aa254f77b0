package dev.petmind.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.petmind.paper.rig.Mocks;
import dev.petmind.paper.rig.Stage;
import java.util.List;
import java.util.stream.IntStream;
import org.bukkit.entity.Cow;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Zombie;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A pet beside a crowded pen. Only a full description asks for a mob's name, so that is what is counted. */
class NearbyTest {
    @RegisterExtension
    final Stage stage = new Stage();

    @Test
    void onlyTheEntityThatAModuleUsesIsDescribed() {
        stage.species("nurse", "c.perception:nearby(16, 'passive') c.perception:nearby(16, 'hostile')[1]:heal(1)");
        stage.start();
        List<Cow> cows = IntStream.range(0, 40).mapToObj(i -> stage.world.add(Cow.class, i / 10.0)).toList();
        Zombie far = stage.world.add(Zombie.class, 14);
        Zombie near = stage.world.add(Zombie.class, 6);
        near.setHealth(1);

        stage.give(stage.join("Ann"), "nurse");
        stage.until(() -> near.getHealth() > 1);

        assertEquals(List.of(), cows.stream().filter(NearbyTest::wasDescribed).toList());
        assertEquals(List.of(true, false), List.of(wasDescribed(near), wasDescribed(far)));
    }

    private static boolean wasDescribed(Entity mob) {
        return Mocks.properties(mob).containsKey("AskedForName");
    }
}
