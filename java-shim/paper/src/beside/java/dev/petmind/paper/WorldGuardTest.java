package dev.petmind.paper;

import static com.sk89q.worldguard.protection.flags.StateFlag.State.ALLOW;
import static com.sk89q.worldguard.protection.flags.StateFlag.State.DENY;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sk89q.worldguard.protection.flags.Flag;
import com.sk89q.worldguard.protection.flags.RegionGroup;
import com.sk89q.worldguard.protection.flags.StringFlag;
import com.sk89q.worldguard.protection.regions.ProtectedRegion;
import dev.petmind.api.PetBodies;
import dev.petmind.bridge.host.RegionFlag;
import dev.petmind.paper.regions.Regions;
import dev.petmind.paper.regions.WorldGuardRegions;
import dev.petmind.paper.rig.Stage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.bukkit.Location;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Zombie;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.mockbukkit.mockbukkit.entity.PlayerMock;

/** The flags reach the engine. Its rules for them are in the scenes. */
class WorldGuardTest extends WorldGuardCase {
    private Location at(double x) {
        return new Location(stage.world, x, Stage.GROUND, 0.5);
    }

    @Test
    void aPetGoesAwayInTheArenaAndIsBackOutside() {
        stage.start();
        region(8, 14, "petmind-pets", DENY);
        PlayerMock ann = stage.join("Ann");
        Mob first = stage.give(ann, "pal");
        Stage.chat(ann);

        ann.setLocation(at(8.1));
        stage.tick(1);
        assertLinesMatch(List.of("Pets are not allowed in this area.*"), Stage.chat(ann));
        stage.tick(60);
        assertEquals(List.of(), stage.bodies());
        assertEquals(PetBodies.petId(first), PetBodies.petId(stage.appearing(() -> ann.setLocation(at(7.9)))));
    }

    @Test
    void eachFlagIsItsOwnAndKnowsMembersAndPriorities() {
        Regions regions = WorldGuardRegions.registerFlags(stage.other.getLogger());
        List<String> names = List.of("petmind-pets", "petmind-ride", "petmind-harm", "mob-spawning");
        for (RegionFlag flag : RegionFlag.values()) {
            int x = 10 * flag.ordinal();
            region(x, x + 5, names.get(flag.ordinal()), DENY);
            assertEquals(List.of(flag),
                    Arrays.stream(RegionFlag.values()).filter(it -> regions.deny(it, at(x), null)).toList());
        }

        PlayerMock ann = stage.join("Ann");
        PlayerMock bob = stage.joinAsOp("Bob");
        ProtectedRegion club = region(50, 60, "petmind-ride", DENY);
        club.setFlag(flags.get("petmind-ride").getRegionGroupFlag(), RegionGroup.NON_MEMBERS);
        club.getMembers().addPlayer(ann.getUniqueId());
        region(58, 60, "petmind-ride", ALLOW).setPriority(1);
        assertEquals(List.of(false, true, true, false), List.of(regions.deny(RegionFlag.RIDE, at(50), ann),
                regions.deny(RegionFlag.RIDE, at(50), bob), regions.deny(RegionFlag.RIDE, at(50), null),
                regions.deny(RegionFlag.RIDE, at(59), bob)));
    }

    @Test
    void noPetHarmsWhereThatIsDenied() {
        stage.species("biter", "for _, it in ipairs(c.perception:nearby(16, 'hostile')) do it:damage(0.01) end");
        stage.start();
        region(10, 14, "petmind-harm", DENY);
        Zombie sheltered = stage.world.add(Zombie.class, 1);
        sheltered.teleport(at(11));
        Zombie exposed = stage.world.add(Zombie.class, 1);
        stage.give(stage.join("Ann"), "biter");
        stage.until(() -> exposed.getHealth() < 20);
        stage.tick(30);
        assertEquals(20, sheltered.getHealth());
    }

    @Test
    void anOwnedPetAppearsWhereMobsMayNot() {
        stage.start();
        region(-20, 20, "mob-spawning", DENY);
        Mob owned = stage.give(stage.join("Ann"), "pal");
        Zombie other = stage.world.spawn(at(1), Zombie.class, false, fresh -> {});
        assertEquals(List.of(true, false), List.of(owned.isValid(), other.isValid()));
    }

    @ParameterizedTest
    @EnumSource(value = EventPriority.class, names = {"LOWEST", "NORMAL", "HIGH", "HIGHEST"})
    void anotherPluginsRefusalStandsThere(EventPriority priority) {
        List<CreatureSpawnEvent> refused = new ArrayList<>();
        stage.enable();
        stage.server.getPluginManager().registerEvent(CreatureSpawnEvent.class, new Listener() {}, priority,
                (listener, event) -> {
                    refused.add((CreatureSpawnEvent) event);
                    refused.getLast().setCancelled(true);
                }, stage.other);
        region(-20, 20, "mob-spawning", DENY);
        stage.join("Ann");
        stage.server.dispatchCommand(stage.server.getConsoleSender(), "petmind givepet Ann pal");
        stage.until(() -> !refused.isEmpty());
        assertEquals(List.of(), stage.bodies());
    }

    @Test
    void loadedAgainItKeepsItsFlags() {
        WorldGuardRegions.registerFlags(stage.other.getLogger());
        Flag<?> first = flags.get("petmind-pets");
        flags.setInitialized(true);
        stage.start();
        PlayerMock ann = stage.join("Ann");
        stage.give(ann, "pal");
        region(-20, 20, "petmind-pets", DENY);
        stage.tick(25);
        assertSame(first, flags.get("petmind-pets"));
        assertEquals(List.of(), stage.bodies());
    }

    @Test
    void aFlagThatIsTakenOrComesTooLateIsReported() {
        flags.register(new StringFlag("petmind-harm"));
        flags.setInitialized(true);
        stage.start();
        assertTrue(stage.give(stage.join("Ann"), "pal").isValid());
        assertLinesMatch(List.of(".*petmind-pets needs a restart.*", ".*petmind-ride needs a restart.*",
                ".*petmind-harm has no effect.*"), stage.warnings);
        stage.warnings.clear();
    }
}
