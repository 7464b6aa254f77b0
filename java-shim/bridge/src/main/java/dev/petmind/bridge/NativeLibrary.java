package dev.petmind.bridge;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * Copies the library out of the jar and loads it.
 *
 * <p>Every copy gets a new name. A JVM refuses one file to a second class loader, as after a server reload, and
 * Windows keeps a loaded file locked.
 */
public final class NativeLibrary {
    private static final String PREFIX = "petmind_jni-";
    /** A younger copy may be one that another server is about to load. */
    private static final Duration OLD = Duration.ofMinutes(1);
    private static final int FIRST_JAVA_THAT_WARNS = 24;

    private static boolean loaded;

    private NativeLibrary() {}

    /**
     * Loads the library from {@code folder}, or else from the temp folder, once per class loader.
     *
     * @param notes hears what a server's owner should know, short of a failure
     */
    public static synchronized void load(Path folder, Consumer<String> notes) throws LoadFailure {
        if (!loaded) {
            if (javaWillWarn()) {
                notes.accept("Java may now warn of a restricted method: that is PetMind loading its engine. "
                        + "To silence it, add --enable-native-access=ALL-UNNAMED before -jar in the start command.");
            }
            List<Path> folders = List.of(folder, Path.of(System.getProperty("java.io.tmpdir")));
            install(Machine.current(), folders, NativeLibrary::link);
            loaded = true;
        }
        requireProtocol(Protocol.VERSION);
    }

    static void requireProtocol(int expected) throws LoadFailure {
        if (Channel.protocol() != expected) {
            throw LoadFailure.wrongProtocol(Channel.protocol(), expected);
        }
    }

    /** Tries each folder in turn. When all fail, the first failure is thrown with the others attached. */
    static void install(Machine machine, List<Path> folders, Consumer<Path> linker) throws LoadFailure {
        URL packed = NativeLibrary.class.getResource("/" + machine.resource());
        if (packed == null) {
            throw LoadFailure.notPacked(machine);
        }
        List<LoadFailure> failures = new ArrayList<>();
        for (Path folder : folders) {
            try {
                sweep(Files.isDirectory(folder) ? folder : Files.createDirectories(folder));
                copyAndLink(packed, Files.createTempFile(folder, PREFIX, machine.extension()), linker);
                return;
            } catch (IOException cause) {
                failures.add(LoadFailure.cannotWrite(folder, cause));
            } catch (UnsatisfiedLinkError cause) {
                failures.add(LoadFailure.refused(folder, cause));
            } catch (IllegalCallerException cause) {
                throw LoadFailure.accessDenied(cause);
            }
        }
        LoadFailure first = failures.removeFirst();
        failures.forEach(first::addSuppressed);
        throw first;
    }

    private static void copyAndLink(URL packed, Path copy, Consumer<Path> linker) throws IOException {
        boolean linked = false;
        try {
            // A cached connection would keep the jar open, and so locked on Windows.
            var connection = packed.openConnection();
            connection.setUseCaches(false);
            try (InputStream in = connection.getInputStream(); OutputStream out = Files.newOutputStream(copy)) {
                in.transferTo(out);
            }
            linker.accept(copy);
            linked = true;
        } finally {
            if (!linked) {
                copy.toFile().delete();
            }
        }
    }

    private static void link(Path copy) {
        System.load(copy.toAbsolutePath().toString());
    }

    /** Deletes earlier copies. One that is locked or someone else's stays, and does no harm. */
    private static void sweep(Path folder) {
        long limit = Instant.now().minus(OLD).toEpochMilli();
        File[] copies = folder.toFile().listFiles((parent, name) -> name.startsWith(PREFIX));
        for (File copy : Objects.requireNonNullElse(copies, new File[0])) {
            if (copy.lastModified() < limit) {
                copy.delete();
            }
        }
    }

    private static boolean javaWillWarn() {
        if (Runtime.version().feature() < FIRST_JAVA_THAT_WARNS) {
            return false;
        }
        try {
            return !(Boolean) Module.class.getMethod("isNativeAccessEnabled").invoke(NativeLibrary.class.getModule());
        } catch (ReflectiveOperationException unknown) {
            return true;
        }
    }
}
