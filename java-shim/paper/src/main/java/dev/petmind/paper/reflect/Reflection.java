package dev.petmind.paper.reflect;

import java.lang.reflect.Method;
import java.util.Objects;
import java.util.function.Consumer;
import org.bukkit.event.Event;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.plugin.Plugin;

/** Calls and events of classes that were looked up by name. */
public final class Reflection {
    private Reflection() {}

    /** Whatever goes wrong becomes an {@link IllegalStateException} that names the method. */
    public static Object call(Method method, Object target, Object... arguments) {
        try {
            return method.invoke(target, arguments);
        } catch (ReflectiveOperationException failure) {
            throw new IllegalStateException(method.getDeclaringClass().getName() + " failed in " + method.getName(),
                    Objects.requireNonNullElse(failure.getCause(), failure));
        }
    }

    /** Hears an event before the plugin that fires it does. */
    public static void listen(Plugin owner, Class<? extends Event> type, Consumer<Event> handler) {
        owner.getServer().getPluginManager().registerEvent(type, new Listener() {}, EventPriority.LOWEST,
                (listener, event) -> {
                    if (type.isInstance(event)) {
                        handler.accept(event);
                    }
                }, owner);
    }
}
