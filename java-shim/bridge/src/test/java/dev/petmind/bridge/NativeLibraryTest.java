package dev.petmind.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Getting the library out of the jar and into the JVM. */
class NativeLibraryTest {
    @TempDir
    private Path folder;

    private final List<Path> linked = new ArrayList<>();

    private static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "Linux, amd64, false, linux-x86_64/petmind_jni.so",
        "Linux, aarch64, true, linux_musl-aarch64/petmind_jni.so",
        "Windows Server 2022, amd64, false, windows-x86_64/petmind_jni.dll",
        "Mac OS X, aarch64, false, macos-aarch64/petmind_jni.dylib"})
    void eachMachineHasItsOwnLibrary(String system, String processor, boolean musl, String resource) {
        assertEquals("natives/" + resource, Machine.of(system, processor, musl).resource());
    }

    /** Loads the library in a JVM of its own, and prints the notes. */
    static final class Launch {
        private Launch() {}

        public static void main(String[] args) throws LoadFailure {
            NativeLibrary.load(Path.of(args[0]), System.out::println);
        }
    }

    @ParameterizedTest
    @CsvSource({"-Xshare:auto, true", "--enable-native-access=ALL-UNNAMED, false"})
    void javasWarningAboutNativeAccessIsExplained(String flag, boolean warnsFrom24) throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(java, flag, "-cp", System.getProperty("java.class.path"),
                Launch.class.getName(), folder.toString()).redirectErrorStream(true).start();
        String said = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

        assertEquals(0, process.waitFor(), said);
        assertEquals(warnsFrom24 && Runtime.version().feature() >= 24, said.contains("WARNING: A restricted"), said);
        assertEquals(said.contains("WARNING: A restricted"), said.contains("that is PetMind loading"), said);
    }

    @Test
    void aMachineWithoutALibraryIsNamed() {
        LoadFailure failure = assertThrows(LoadFailure.class,
                () -> NativeLibrary.install(Machine.of("FreeBSD", "riscv64", false), List.of(folder), linked::add));
        assertTrue(failure.getMessage().contains("no native library for freebsd-riscv64"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            /lib64/libc.so.6: version `GLIBC_2.34' not found             | C library is older
            Error loading shared library ld-linux-x86-64.so.2            | Alpine
            Error loading shared library libgcc_s.so.1: No such file     | Alpine
            failed to map segment from shared object                     | noexec
            An Application Control policy has blocked this file          | Smart App Control
            The file is being used by another process                    | has locked
            code signature not valid for use in process                  | macOS
            Can't load AMD 64 .so on a AARCH64 platform                  | another processor
            file too short                                               | damaged
            """)
    void eachRefusalHasItsOwnRemedyAndLeavesNoFile(String systemSays, String advice) throws IOException {
        LoadFailure failure = assertThrows(LoadFailure.class,
                () -> NativeLibrary.install(Machine.current(), List.of(folder, folder), copy -> {
                    throw new UnsatisfiedLinkError(systemSays);
                }));

        assertTrue(failure.getMessage().contains(advice), failure.getMessage());
        assertTrue(failure.getMessage().endsWith(systemSays));
        assertEquals(1, failure.getSuppressed().length);
        assertEquals(List.of(), filesIn(folder));
    }

    @Test
    void aJavaThatForbidsNativeCodeGetsTheFlagNamed() {
        LoadFailure failure = assertThrows(LoadFailure.class,
                () -> NativeLibrary.install(Machine.current(), List.of(folder), copy -> {
                    throw new IllegalCallerException();
                }));
        assertTrue(failure.getMessage().contains("--enable-native-access=ALL-UNNAMED"));
    }

    @Test
    void foldersThatCannotBeWrittenOrRunFromArePassedOver() throws Exception {
        Path notAFolder = Files.createFile(folder.resolve("file"));
        Path noexec = folder.resolve("noexec");
        NativeLibrary.install(Machine.current(), List.of(notAFolder, noexec, folder.resolve("temp")), copy -> {
            if (copy.startsWith(noexec)) {
                throw new UnsatisfiedLinkError("failed to map segment from shared object");
            }
            linked.add(copy);
        });
        assertEquals(filesIn(folder.resolve("temp")), linked);
    }

    @Test
    void onlyOldCopiesAreSwept() throws Exception {
        NativeLibrary.install(Machine.current(), List.of(folder), linked::add);
        NativeLibrary.install(Machine.current(), List.of(folder), linked::add);
        Path other = Files.createFile(folder.resolve("other.so"));
        Files.setLastModifiedTime(other, FileTime.fromMillis(1000));
        Files.setLastModifiedTime(linked.get(0), FileTime.fromMillis(1000));
        Files.setLastModifiedTime(linked.get(1), FileTime.from(Instant.now().plusSeconds(3600)));

        NativeLibrary.install(Machine.current(), List.of(folder), linked::add);

        assertEquals(Set.of(other, linked.get(1), linked.get(2)), Set.copyOf(filesIn(folder)));
    }

    @Test
    void anotherProtocolIsRefused() throws LoadFailure {
        NativeLibrary.load(Path.of("build", "native"), note -> {});
        LoadFailure failure = assertThrows(LoadFailure.class, () -> NativeLibrary.requireProtocol(-1));
        assertTrue(failure.getMessage().contains("mixes two builds"));
    }

    /** What a server's own reload does. */
    @Test
    void aSecondClassLoaderGetsItsOwnCopy() throws Exception {
        NativeLibrary.load(Path.of("build", "native"), note -> {});
        List<URL> classPath = new ArrayList<>();
        classPath.add(NativeLibrary.class.getProtectionDomain().getCodeSource().getLocation());
        String library = NativeLibrary.class.getResource("/" + Machine.current().resource()).toString();
        classPath.add(URI.create(library.replace(Machine.current().resource(), "")).toURL());

        for (int reloads = 1; reloads <= 2; reloads++) {
            try (var loader = new URLClassLoader(classPath.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
                Consumer<String> notes = note -> {};
                loader.loadClass(NativeLibrary.class.getName()).getMethod("load", Path.class, Consumer.class)
                        .invoke(null, Path.of("build", "native"), notes);
                Method open = loader.loadClass(Channel.class.getName()).getDeclaredMethod("open");
                open.setAccessible(true);
                assertEquals(1L, open.invoke(null), "a fresh copy counts its handles from 1");
            }
        }
    }
}
