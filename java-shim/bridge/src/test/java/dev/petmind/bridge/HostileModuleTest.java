package dev.petmind.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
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
                "('a'):rep(1e6):find(('a'):rep(5e5) .. 'b', 1, true)",
                "('x'):rep(1e5):gsub('.', ('a'):rep(700):gmatch('a-b'))",
                "local s, t = ('0'):rep(9e5), {} for i = 1, 4000 do t[i] = s end math.max(table.unpack(t))",
                "(''):rep(2^31 - 1)",
                "local s = ('a'):rep(1e6) while true do s:upper() end",
                "local t = { ('a'):rep(7000):byte(1, -1) } while true do table.sort(t) end",
                "table.insert(setmetatable({}, { __len = function() return 2^31 - 2 end }), 1, 0)",
                "local a, b = ('\\0'):rep(9e5), ('\\0'):rep(9e5) while true do local _ = a < b end",
                "local s = ('0'):rep(9e5) while true do local _ = s + 1 end",
                "setmetatable({}, { __gc = function() while true do end end })",
                "error(setmetatable({}, { __tostring = function() while true do end end }))",
                "while true do c.pet:ground_below({ x = math.random(1e4), y = 200, z = 0 }, 64) end",
                "local s = 'x' while true do s = s .. s end",
                "local s = ('x'):rep(2^31 - 1)");
    }

    /** These need more than one tick. */
    static Stream<String> hoards() {
        return Stream.of(
                "hoard = { hoard, ('x'):rep(2e5) .. c.tick }",
                "for _ = 1, 3000 do hoard = { hoard } end");
    }

    @ParameterizedTest
    @MethodSource({"attacks", "hoards"})
    void failsAloneInACallback(String attack, @TempDir Path folder) throws Exception {
        besideAHealthyPet(attack, folder, meadow -> {
            meadow.until(() -> !meadow.warningsAbout("fmm:pet/hostile.tick").isEmpty());
            assertEquals(List.of(), meadow.warningsAbout("a nil value"), "the attack itself is faulty");
        });
    }

    @Test
    void floodsOfChatAndPrintsAreCapped(@TempDir Path folder) throws Exception {
        String flood = "local ann = c.pet.owner for _ = 1, 100 do ann:send_message('hi') print('hi') end";
        besideAHealthyPet(flood, folder, meadow -> {
            List<String> calls = new ArrayList<>();
            meadow.beforeCall = calls::add;
            meadow.tick(100);
            for (String call : List.of("tell", "log")) {
                int count = Collections.frequency(calls, call);
                assertTrue(count > 0 && count <= 30, () -> count + " calls of " + call);
            }
        });
    }

    @Test
    void whatAnotherPetUsesCannotBeChanged(@TempDir Path folder) throws Exception {
        String tamper = """
                local pcall, rawset, setmetatable, pairs = pcall, rawset, setmetatable, pairs
                for _, t in ipairs { c.pet, c.pet.species, c.memory, ai, math, string } do
                    for k in pairs(t) do pcall(rawset, t, k, false) end
                    pcall(setmetatable, t, nil)
                end
                error('wrecked')""";
        besideAHealthyPet(tamper, folder, meadow -> meadow.until(() -> !meadow.warningsAbout("wrecked").isEmpty()));
    }

    /** Lets a pet run {@code attack} in every tick. After {@code check}, another pet's Lua must still work. */
    private static void besideAHealthyPet(String attack, Path folder, Consumer<Meadow> check) throws Exception {
        onServerThread(() -> {
            try (Meadow meadow = new Meadow(folder)) {
                meadow.species("hostile", "do " + attack + " end");
                meadow.species("healthy", "assert(('a'):upper() == 'A' and math.floor(1.5) == 1) " + Meadow.flyBy(5));
                meadow.start();
                meadow.give("hostile");
                meadow.give("healthy");

                check.accept(meadow);
                meadow.assertAdvances("healthy", 2);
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
