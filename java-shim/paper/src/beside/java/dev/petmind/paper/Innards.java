package dev.petmind.paper;

import java.lang.reflect.Field;

/**
 * Gives other plugins' classes the little state that they need. Those plugins are never enabled: that takes a real
 * server, and would have them send statistics and look for updates.
 */
final class Innards {
    private Innards() {}

    /** An instance whose constructor has not run. */
    static <T> T blank(Class<T> type) {
        try {
            Class<?> unsafe = Class.forName("sun.misc.Unsafe");
            return type.cast(unsafe.getMethod("allocateInstance", Class.class)
                    .invoke(field(unsafe, "theUnsafe").get(null), type));
        } catch (ReflectiveOperationException failure) {
            throw new AssertionError(failure);
        }
    }

    /** {@code target} is null for a static field. */
    static void set(Class<?> type, Object target, String name, Object value) {
        try {
            field(type, name).set(target, value);
        } catch (ReflectiveOperationException failure) {
            throw new AssertionError(failure);
        }
    }

    static Object get(Object target, String name) {
        try {
            return field(target.getClass(), name).get(target);
        } catch (ReflectiveOperationException failure) {
            throw new AssertionError(failure);
        }
    }

    private static Field field(Class<?> type, String name) throws NoSuchFieldException {
        Field field = type.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }
}
