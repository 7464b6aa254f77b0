package dev.petmind.bench;

import java.io.IOException;
import java.util.List;

/** How long a tick gets when a callback runs into a hard limit, for the costliest kinds that the tests know. */
final class Hostile {
    private static final int PETS = 10;
    private static final int TICKS = 10;
    private static final List<String> CALLBACKS = List.of(
            "while true do pcall(function() while true do end end) end",
            "('a'):rep(100):find('.-.-.-.-.-b')",
            "('a'):rep(1e6):find(('a'):rep(5e5) .. 'b', 1, true)",
            "local s = ('a'):rep(1e6) while true do s:upper() end",
            "local s = ('\\1'):rep(1e5) while true do ('%q'):format(s) end",
            "local t = { ('a'):rep(7000):byte(1, -1) } while true do table.sort(t) end",
            "local a, b = ('\\0'):rep(9e5), ('\\0'):rep(9e5) while true do local _ = a < b end",
            "local s = ('0'):rep(9e5) while true do local _ = s + 1 end",
            "local s = ('a'):rep(5e5) while true do local _ = s .. 'b' end",
            "while true do c.pet:ground_below({ x = math.random(1e4), y = 200, z = 0 }, 64) end");

    private Hostile() {}

    static void run() throws IOException {
        for (String callback : CALLBACKS) {
            try (PetMind petMind = new PetMind(PETS, true)) {
                petMind.place(Workload.IDLING);
                petMind.reloadWithSensor(callback);
                double longest = Timings.of(petMind.world, petMind::tick, TICKS).millisAt(100);
                if (petMind.world.warnings.stream().noneMatch(warning -> warning.contains("went over"))) {
                    throw new IllegalStateException(callback + " met no limit: " + petMind.world.warnings);
                }
                Bench.say("%6.1f ms  %s", longest, callback);
            }
        }
    }
}
