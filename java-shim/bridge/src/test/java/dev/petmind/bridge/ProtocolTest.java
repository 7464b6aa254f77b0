package dev.petmind.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.petmind.bridge.host.BlockInfo;
import dev.petmind.bridge.host.BlockPos;
import dev.petmind.bridge.host.BodyState;
import dev.petmind.bridge.host.Box;
import dev.petmind.bridge.host.Climate;
import dev.petmind.bridge.host.EntityInfo;
import dev.petmind.bridge.host.Environment;
import dev.petmind.bridge.host.ItemInfo;
import dev.petmind.bridge.host.MenuClick;
import dev.petmind.bridge.host.NearbyEntity;
import dev.petmind.bridge.host.PlayerInfo;
import dev.petmind.bridge.host.PlayerMode;
import dev.petmind.bridge.host.Position;
import dev.petmind.bridge.host.PotionInfo;
import dev.petmind.bridge.host.WorldName;
import dev.petmind.bridge.host.WorldState;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** Upcalls and events, there and back. The library's probe makes the calls and reports what it understood. */
class ProtocolTest {
    private static final UUID ID = new UUID(5, 6);
    private static final Position PLACE = new Position(7, 0.5, 1.5, -2.5, 30, -60);
    private static final ItemInfo EGGS = new ItemInfo("egg", 16, "Œuf 🥚");
    private static final EntityInfo ENTITY = new EntityInfo(ID, "wolf", "Rex", PLACE, 1, 2, 3, 4, 5, 6,
            true, false, true, false, true, true, false, ID, EGGS);

    private final List<String> calls = new ArrayList<>();

    private static Object answer(String call, Object[] with) {
        return switch (call) {
            case "worlds" -> List.of(new WorldState(7, Environment.THE_END, 1L << 40, true, false, -64, 320));
            case "online" -> List.of(new PlayerInfo(ID, PLACE, 1.8, 1.62, PlayerMode.ADVENTURE, false, true));
            case "slots" -> 1;
            case "read" -> fill((BodyState) with[1]);
            case "worldName" -> new WorldName("world", ID);
            case "block" -> new BlockInfo(40_000, 0.5f, 1.5f, true, false, true, 70_000);
            case "shape" -> List.of(new Box(0.125, 0.25, 0.375, 0.5, 1.5, 0.75));
            case "blockName", "playerData" -> "text";
            case "section" -> {
                short[] kinds = new short[4096];
                kinds[1] = (short) 40_000;
                yield kinds;
            }
            case "campfires" -> List.of(new BlockPos(1, -2, 3));
            case "surface", "animate", "countItems" -> 12;
            case "climate" -> new Climate("plains", 0.25, 15);
            case "spawn", "knownPlayer" -> ID;
            case "entity" -> ENTITY;
            // Far more than the buffer holds at first.
            case "nearbyEntities" ->
                    Collections.nCopies(1000, new NearbyEntity(ID, "wolf", 1, 2, 3, 4, 5, true, false, true, false));
            case "potion" -> new PotionInfo(-1, 200);
            case "permissionsUnder", "names" -> List.of("a", "b");
            case "heldItem" -> EGGS;
            default -> true;
        };
    }

    private static boolean fill(BodyState state) {
        state.world = 7;
        state.x = 1;
        state.y = 2;
        state.z = 3;
        state.yaw = 4;
        state.pitch = 5;
        state.velocityX = 6;
        state.velocityY = 7;
        state.velocityZ = 8;
        state.width = 9;
        state.height = 10;
        state.baseSpeed = 11;
        state.health = 12;
        state.onGround = true;
        state.ticking = true;
        return true;
    }

    private static List<String> probe(Hosts.Answers answers, Events events) {
        try (Engine engine = new Engine(Hosts.of(answers))) {
            return engine.call(Downcall.PROBE, events::drainTo, in -> in.getList(Wire::getString));
        }
    }

    /** Shortens what would be unreadable: ids, and long repeats. */
    private static List<String> readable(List<String> lines) {
        return lines.stream()
                .map(line -> line.replaceAll("0{8}-0000-000(\\d)-0000-0{11}(\\d)", "id$1$2"))
                .map(line -> line.length() > 5000 ? line.substring(0, 60) + "… " + line.length() : line)
                .toList();
    }

    private static List<String> transcript(String name) throws IOException {
        try (InputStream in = ProtocolTest.class.getResourceAsStream(name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).lines().toList();
        }
    }

    @Test
    void everyValueArrivesAsItWasSent() throws IOException {
        Events events = new Events();
        events.joined(ID, "Ann");
        events.left(ID);
        events.clicked(ID, new UUID(7, 8), EGGS);
        events.hurt(ID, null);
        events.died(9, ID);
        events.menuClicked(ID, 53, MenuClick.SHIFT_RIGHT);
        events.menuClosed(ID);

        List<String> seenByRust = probe((call, with) -> {
            calls.add(call + Arrays.stream(with).filter(part -> !(part instanceof BodyState)).toList());
            return answer(call, with);
        }, events);

        assertEquals(transcript("/seen-by-java.txt"), readable(calls));
        assertEquals(transcript("/seen-by-rust.txt"), readable(seenByRust));
    }

    @Test
    void anExceptionInAnyUpcallGivesTheNeutralAnswerAndItsCause() {
        Set<String> bulk = Set.of("worlds", "online", "slots", "read", "setVelocity", "setFacing");
        List<String> lines = probe((call, with) -> {
            if (bulk.contains(call)) {
                return answer(call, with);
            }
            calls.add(call);
            throw calls.size() % 2 == 0 ? new IllegalArgumentException(call) : new UnsupportedOperationException(call);
        }, new Events());

        List<String> failed = lines.stream().filter(line -> line.contains(" ! ")).toList();
        assertTrue(calls.size() > 40, calls::toString);
        assertEquals(calls, failed.stream().map(line -> line.substring(line.lastIndexOf(' ') + 1)).toList());
        for (String line : failed) {
            assertTrue(line.matches("\\w+ (None|false|0|\\(\\)|\\[]|\"\") ! .*"), line);
        }
    }

    @Test
    void aNewBodyThatCannotBeReadIsRemovedAgain() {
        List<String> lines = probe((call, with) -> {
            if ("read".equals(call) && with[0].equals(2)) {
                throw new IllegalStateException("unreadable");
            }
            calls.add(call + (with.length == 0 ? "" : " " + with[0]));
            return answer(call, with);
        }, new Events());

        assertEquals("remove 2", calls.get(calls.indexOf("spawn 2") + 1));
        assertTrue(lines.contains("spawn None ! java.lang.IllegalStateException: unreadable"), lines::toString);
    }

    @Test
    void anExceptionThatCannotBeDescribedIsClearedToo() {
        List<String> lines = probe((call, with) -> {
            if ("nearbyEntities".equals(call)) {
                throw new IllegalStateException() {
                    @Override
                    public String toString() {
                        throw new StackOverflowError();
                    }
                };
            }
            return answer(call, with);
        }, new Events());

        assertTrue(lines.contains(
                "nearby_entities [] ! Java failed without a stack trace, probably for lack of stack or memory"));
        assertEquals(1, lines.stream().filter(line -> line.contains(" ! ")).count());
    }
}
