package dev.petmind.bridge;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** An operating system and a processor, in the words that name the jar's {@code natives} folders. */
record Machine(String system, String processor) {
    static Machine current() {
        return of(System.getProperty("os.name"), System.getProperty("os.arch"), usesMusl());
    }

    static Machine of(String osName, String osArch, boolean musl) {
        String name = osName.toLowerCase(Locale.ROOT);
        String system;
        if (name.startsWith("windows")) {
            system = "windows";
        } else if (name.startsWith("mac") || name.startsWith("darwin")) {
            system = "macos";
        } else {
            system = name.replace(' ', '_') + (musl ? "_musl" : "");
        }
        return new Machine(system, switch (osArch) {
            case "amd64" -> "x86_64";
            case "arm64" -> "aarch64";
            default -> osArch;
        });
    }

    /** Asks what this JVM has loaded, because a glibc system may have musl installed too. */
    private static boolean usesMusl() {
        try {
            return Files.readString(Path.of("/proc/self/maps"), StandardCharsets.ISO_8859_1).contains("/ld-musl-");
        } catch (IOException notLinuxOrHidden) {
            return Files.exists(Path.of("/etc/alpine-release"));
        }
    }

    String extension() {
        return switch (system) {
            case "windows" -> ".dll";
            case "macos" -> ".dylib";
            default -> ".so";
        };
    }

    /** The library's path in the jar. */
    String resource() {
        return "natives/" + this + "/petmind_jni" + extension();
    }

    @Override
    public String toString() {
        return system + "-" + processor;
    }
}
