package dev.petmind.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.petmind.bridge.host.Host;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every wrong way to call the library gives an exception, and the JVM lives. */
class MisuseTest {
    private Path folder;
    private Meadow meadow;

    @BeforeEach
    void open(@TempDir Path temporary) throws IOException {
        folder = temporary;
        meadow = new Meadow(folder);
    }

    @AfterEach
    void close() {
        meadow.close();
    }

    private static String refusal(Runnable call) {
        return assertThrows(IllegalStateException.class, call::run).getMessage();
    }

    private static String refusalElsewhere(Runnable call) throws Exception {
        FutureTask<String> task = new FutureTask<>(() -> refusal(call));
        new Thread(task).start();
        return task.get();
    }

    /** A channel with no Engine in front, so that the library's own checks are reached. */
    private static Channel bareChannel(Hosts.Answers answers) {
        Host host = Hosts.of(answers);
        return new Channel(new Dispatcher(host, new Frames(host)));
    }

    private static Wire emptyFrame(Channel channel, Downcall downcall) {
        return channel.compose().putInt(0).putInt(0).putInt(0).putByte(downcall.ordinal());
    }

    @Test
    void callsOutOfOrder() {
        assertTrue(refusal(() -> meadow.tick(1)).contains("started first"));
        meadow.start();
        assertTrue(refusal(meadow::start).contains("only once"));
        meadow.close();
        assertEquals("the engine is closed", refusal(() -> meadow.tick(1)));
    }

    @Test
    void anotherThread() throws Exception {
        meadow.start();
        assertTrue(refusalElsewhere(() -> meadow.tick(1)).contains("belongs to the thread"));
        assertTrue(refusalElsewhere(meadow::close).contains("belongs to the thread"));

        long handle = Channel.open();
        assertTrue(refusalElsewhere(() -> Channel.close(handle)).contains("another thread"));
        Channel.close(handle);
    }

    @Test
    void anEmergencyStopNeverCallsTheHostAndMayComeAtAnyMoment() throws Exception {
        meadow.species("pal", Meadow.flyBy(5));
        meadow.start();
        meadow.give("pal");
        Set<Thread> callers = ConcurrentHashMap.newKeySet();
        meadow.beforeCall = call -> callers.add(Thread.currentThread());

        FutureTask<List<String>> stop = new FutureTask<>(meadow.engine::emergencyStop);
        new Thread(stop).start();
        meadow.until(stop::isDone);
        stop.get();
        meadow.tick(5);
        meadow.close();

        assertEquals(Set.of(Thread.currentThread()), callers);
        assertEquals(List.of(), meadow.engine.emergencyStop());
        meadow = new Meadow(folder);
        meadow.start();
        meadow.until(() -> meadow.bodies.size() == 1);
    }

    @Test
    void aStaleOrInventedHandle() {
        Channel channel = bareChannel((call, with) -> null);
        long stale = Channel.open();
        Channel.close(stale);
        for (long handle : new long[] {stale, 0, -1, 0xDEAD_BEEFL}) {
            emptyFrame(channel, Downcall.SHUTDOWN);
            assertTrue(refusal(() -> channel.send(handle)).contains("closed"));
            assertTrue(refusal(() -> Channel.close(handle)).contains("closed"));
        }
    }

    @Test
    void aMalformedMessage() {
        Channel channel = bareChannel((call, with) -> null);
        long handle = Channel.open();
        List<Runnable> messages = List.of(
                channel::compose,
                () -> channel.compose().putInt(0).putInt(0).putInt(0).putByte(200),
                () -> channel.compose().putInt(-1),
                () -> emptyFrame(channel, Downcall.TICK).putInt(1).putByte(99));
        for (Runnable compose : messages) {
            compose.run();
            assertTrue(refusal(() -> channel.send(handle)).contains("malformed"));
        }
        Channel.close(handle);
    }

    @Test
    void callingBackFromAnUpcall() {
        meadow.start();
        List<String> refusals = new ArrayList<>();
        meadow.beforeCall = call -> {
            if ("tell".equals(call)) {
                refusals.add(refusal(() -> meadow.tick(1)));
                refusals.add(refusal(meadow::close));
            }
        };

        meadow.engine.command(null, List.of("petadmin", "mode"));

        assertEquals(Set.of("the engine was called from inside one of its own calls"), Set.copyOf(refusals));
        assertFalse(meadow.chat.isEmpty());
    }

    @Test
    void theLibraryItselfRefusesToBeClosedFromAnUpcall() {
        long handle = Channel.open();
        List<String> refusals = new ArrayList<>();
        Channel channel = bareChannel((call, with) -> "log".equals(call)
                ? refusals.add(refusal(() -> Channel.close(handle))) : null);

        emptyFrame(channel, Downcall.PROBE).putInt(0);
        channel.send(handle);

        assertEquals(List.of("the engine was called from inside one of its own calls"), refusals);
        Channel.close(handle);
    }

    @ParameterizedTest
    @CsvSource({"start, names", "tick, spawn", "module, block", "command, tell", "reload, names",
        "complete, hasPermission", "shutdown, remove"})
    void aPanicClosesTheEngineAndANewOneFindsThePets(String stage, String upcall) throws IOException {
        meadow.species("pal", "module".equals(stage) ? "c.pet:ground_point(c.pet.position, 4)" : Meadow.flyBy(5));
        meadow.start();
        meadow.give("pal");
        if ("start".equals(stage)) {
            meadow.close();
            meadow = new Meadow(folder);
        }
        meadow.beforeCall = call -> {
            if (call.equals(upcall)) {
                throw new IllegalStateException("panic on purpose");
            }
        };

        EnginePanicException panic = assertThrows(EnginePanicException.class, () -> {
            switch (stage) {
                case "start" -> meadow.start();
                case "command" -> meadow.engine.command(null, List.of());
                case "reload" -> meadow.engine.command(null, List.of("reload"));
                case "complete" -> meadow.engine.complete(null, List.of(""));
                case "shutdown" -> meadow.close();
                case "module" -> meadow.tick(2000);
                default -> {
                    meadow.bodies.clear();
                    meadow.tick(2000);
                }
            }
        });

        assertTrue(panic.getMessage().matches("a test asked for this panic \\(at .*\\)"), panic.getMessage());
        assertEquals("the engine is closed", refusal(() -> meadow.tick(1)));
        meadow = new Meadow(folder);
        meadow.start();
        meadow.until(() -> meadow.bodies.size() == 1);
    }
}
