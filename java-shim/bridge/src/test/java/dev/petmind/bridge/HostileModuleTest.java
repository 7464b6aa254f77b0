package dev.petmind.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Modules that would hang or crash a JVM, run on a thread with the 1 MiB stack that a server's has. */
class HostileModuleTest {
    private static final int STACK = 1024 * 1024;

    static Stream<String> attacks() {
        return Stream.of(
                "while true do end",
                "while true do pcall(function() while true do end end) end",
                "xpcall(error, function() while true do end end) while true do end",
                "local function f() return 1 + f() end f()",
                "local function f() return (string.gsub('a', 'a', f)) end f()",
                "local t = setmetatable({}, {}) getmetatable(t).__index = function() return ('a'):gsub('a', t) end"
                        + " return t.x",
                "local t = setmetatable({}, {__tostring = function(t) return string.format('%s', t) end}) tostring(t)",
                "local t = setmetatable({}, {__tostring = function(t) return tostring(t) end}) error(t)",
                "local function f() assert(pcall(f)) end f()",
                "local function f() assert(xpcall(f, f)) end f()",
                "local function f() table.sort({3, 2, 1}, f) end f()",
                "local t = setmetatable({}, {__index = function(t, k) return t[k] + 1 end}) return t.x",
                "local t = setmetatable({}, {__concat = function(a, b) return (a .. b) .. 'x' end}) return t .. 'x'",
                "local t = setmetatable({}, {__len = function(t) return #table.concat(t) end}) table.concat(t)",
                "local t = setmetatable({}, {__pairs = function(t) pairs(t) end}) pairs(t)",
                "local function f() c.pet:ground_point(c.pet.position, 4) return (('a'):gsub('a', f)) end f()",
                "while true do ('a'):rep(5000):find(('a?'):rep(5000)) end",
                "('a'):rep(300):find('.-.-.-.-.-b')",
                "local s = 'x' while true do s = s .. s end",
                "local s = ('x'):rep(2^31 - 1)");
    }

    @ParameterizedTest
    @MethodSource("attacks")
    void failsAloneInACallback(String attack, @TempDir Path folder) throws Exception {
        onServerThread(() -> {
            try (Meadow meadow = new Meadow(folder)) {
                meadow.species("hostile", "do " + attack + " end");
                meadow.species("healthy", Meadow.flyBy(5));
                meadow.start();
                meadow.give("hostile");
                meadow.give("healthy");

                meadow.assertAdvances("healthy", 2);
                assertFalse(meadow.warningsAbout("fmm:pet/hostile.tick").isEmpty(), meadow.warnings::toString);
                assertEquals(List.of(), meadow.warningsAbout("a nil value"), "the attack itself is faulty");
                assertEquals(List.of(), meadow.warningsAbout("fmm:pet/healthy"));
            }
            return null;
        });
    }

    @Test
    void failsAloneWhileLoading(@TempDir Path folder) throws Exception {
        List<String> files = Stream.concat(attacks(), Stream.of(
                "return " + "(".repeat(5000) + "1" + ")".repeat(5000),
                "return " + "{".repeat(5000) + "}".repeat(5000),
                "return " + "function() return ".repeat(2000) + " end".repeat(2000))).toList();
        onServerThread(() -> {
            try (Meadow meadow = new Meadow(folder)) {
                for (int i = 0; i < files.size(); i++) {
                    meadow.write("FreeMinecraftModels/pet_behaviors/hostile" + i + ".lua", files.get(i));
                }
                meadow.species("healthy", Meadow.flyBy(5));
                meadow.start();
                meadow.give("healthy");

                meadow.assertAdvances("healthy", 2);
                for (int i = 0; i < files.size(); i++) {
                    assertFalse(meadow.warningsAbout("hostile" + i + ".lua").isEmpty(), files.get(i));
                }
            }
            return null;
        });
    }

    private static void onServerThread(Callable<Void> test) throws Exception {
        FutureTask<Void> task = new FutureTask<>(test);
        Thread thread = new Thread(null, task, "Server thread", STACK);
        thread.setDaemon(true);
        thread.start();
        task.get(5, TimeUnit.MINUTES);
    }
}
