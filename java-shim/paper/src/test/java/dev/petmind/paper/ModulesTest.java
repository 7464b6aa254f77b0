package dev.petmind.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.petmind.paper.rig.FlatBlock;
import dev.petmind.paper.rig.Stage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.block.data.Ageable;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Zombie;
import org.bukkit.event.block.BlockGrowEvent;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.potion.PotionEffectType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.mockbukkit.mockbukkit.entity.PlayerMock;

/** The bundled content, run against the Paper adapters. Any warning fails a test. */
class ModulesTest {
    @RegisterExtension
    final Stage stage = new Stage();

    @Test
    void aClaimPluginCanStopASting() {
        stage.write("species/stinger.pet.yml", "behaviors: [{sting: {reach: 8, damage: 1, cooldown_seconds: 1}}]\n");
        stage.start();
        PlayerMock ann = stage.join("Ann");
        Zombie zombie = stage.world.add(Zombie.class, 1);
        List<Entity> attackers = new ArrayList<>();
        boolean[] claimed = {true};
        stage.on(EntityDamageByEntityEvent.class, event -> {
            attackers.add(event.getDamager());
            event.setCancelled(claimed[0]);
        });

        stage.give(ann, "stinger");
        stage.until(() -> !attackers.isEmpty());
        assertEquals(ann, attackers.getFirst());
        assertEquals(20, zombie.getHealth());
        assertFalse(zombie.hasPotionEffect(PotionEffectType.SLOWNESS));

        claimed[0] = false;
        stage.until(() -> zombie.hasPotionEffect(PotionEffectType.SLOWNESS));
        assertEquals(19, zombie.getHealth());
    }

    @Test
    void eachBodyGetsItsOwnVelocity() {
        stage.species("east", "c.actuator:steer_flight(0.1, 0, 0)");
        stage.species("west", "c.actuator:steer_flight(-0.1, 0, 0)");
        stage.start();
        Mob east = stage.give(stage.join("Ann"), "east");
        Mob west = stage.give(stage.join("Bob"), "west");

        stage.until(() -> west.getVelocity().getX() < 0);

        assertTrue(east.getVelocity().getX() > 0, east.getVelocity()::toString);
    }

    @Test
    void everyBundledSpeciesLivesThroughDayNightAndRain() throws IOException {
        stage.start();
        stage.world.getBlockAt(3, Stage.GROUND, 3).setType(Material.CAMPFIRE);
        // A fish gets no body without water.
        for (int i = 0; i < 50; i++) {
            stage.world.getBlockAt(-1 - i % 5, Stage.GROUND + i / 25, i / 5 % 5 - 2).setType(Material.WATER);
        }
        List<String> species;
        Path folder = stage.plugin.getDataFolder().toPath().resolveSibling("FreeMinecraftModels/species");
        try (Stream<Path> files = Files.list(folder)) {
            species = files.map(file -> file.getFileName().toString()).filter(name -> name.endsWith(".pet.yml"))
                    .map(name -> name.replace(".pet.yml", "")).toList();
        }
        species.forEach(id -> stage.give(stage.join("Fan" + stage.bodies().size()), id));
        List<Mob> bodies = stage.bodies();

        for (long time : new long[] {1000, 18_000}) {
            for (boolean storm : new boolean[] {false, true}) {
                stage.world.setFullTime(time);
                stage.world.setStorm(storm);
                stage.tick(150);
            }
        }

        assertTrue(species.size() > 6);
        assertEquals(Set.copyOf(bodies), Set.copyOf(stage.bodies()), () -> "lost: " + bodies.stream()
                .filter(body -> !body.isValid()).map(body -> body.getType() + " at " + body.getLocation()).toList());
    }

    @Test
    void aDrizzleGrowsWheatOneStageAtATime() {
        stage.species("cloud", "c.pet:drizzle(8, 1)");
        stage.start();
        Mob cloud = stage.give(stage.join("Ann"), "cloud");
        Block crop = stage.world.getBlockAt(4, Stage.GROUND, 4);
        crop.setBlockData(FlatBlock.wheat(0));
        List<Integer> stages = new ArrayList<>();
        stage.on(BlockGrowEvent.class, event -> stages.add(((Ageable) event.getNewState().getBlockData()).getAge()));

        cloud.teleport(crop.getLocation().add(0.5, 2, 0.5));
        stage.until(() -> stages.size() >= 7);
        stage.tick(5);

        assertEquals(List.of(1, 2, 3, 4, 5, 6, 7), stages);
    }
}
