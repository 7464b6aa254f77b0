package dev.petmind.bridge;

import dev.petmind.bridge.host.Blocks;
import dev.petmind.bridge.host.Bodies;
import dev.petmind.bridge.host.Entities;
import dev.petmind.bridge.host.Host;
import dev.petmind.bridge.host.Platform;
import dev.petmind.bridge.host.Players;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Makes hosts out of one handler, so that a test writes only the calls that it cares about. */
final class Hosts {
    /** Answers a call by its name. Null stands for the neutral answer of its type. */
    interface Answers {
        Object to(String call, Object[] arguments);
    }

    private Hosts() {}

    static Host of(Answers answers) {
        try {
            NativeLibrary.load(Path.of("build", "native"), note -> {});
        } catch (LoadFailure failure) {
            throw new AssertionError("run these tests with `cargo xtask test`", failure);
        }
        return new Host(part(Blocks.class, answers), part(Bodies.class, answers), part(Entities.class, answers),
                part(Players.class, answers), part(Platform.class, answers));
    }

    private static <T> T part(Class<T> type, Answers answers) {
        InvocationHandler handler = (proxy, method, arguments) -> {
            Object answer = answers.to(method.getName(), arguments == null ? new Object[0] : arguments);
            return answer != null ? answer : Map.<Class<?>, Object>of(boolean.class, false, int.class, 0,
                    List.class, List.of()).get(method.getReturnType());
        };
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
    }
}
