package dev.petmind.paper.host;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A host call with a default compiles when the plugin lacks it, and would fail only on a server. */
class EveryCallTest extends HostCase {
    @Test
    void thePluginAnswersEveryHostCall() {
        Stream<?> parts = Stream.of(host.blocks(), host.bodies(), host.entities(), host.players(), host.platform());
        assertEquals(List.of(),
                parts.flatMap(part -> Arrays.stream(part.getClass().getMethods())).filter(Method::isDefault).toList());
    }
}
