package dev.petmind.bridge;

import java.io.IOException;
import java.io.Serial;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;

/** The native library cannot be used. The message says why and what to do, for a server's owner. */
public final class LoadFailure extends Exception {
    @Serial
    private static final long serialVersionUID = 1;

    private LoadFailure(String message, Throwable cause) {
        super(message, cause);
    }

    static LoadFailure notPacked(Machine machine) {
        return new LoadFailure("This jar has no native library for " + machine
                + ". Use a jar that has one, or build one on such a machine with `cargo xtask jar`.", null);
    }

    static LoadFailure wrongProtocol(int library, int plugin) {
        return new LoadFailure("The native library speaks protocol " + library + " and the plugin speaks " + plugin
                + ", so this jar mixes two builds. Replace the jar and restart the server.", null);
    }

    static LoadFailure cannotWrite(Path folder, IOException cause) {
        return new LoadFailure("The native library could not be written to " + folder + " (" + cause
                + "). Free some disk space, or let the server write there.", cause);
    }

    static LoadFailure accessDenied(IllegalCallerException cause) {
        return new LoadFailure("This Java does not let plugins load native code. "
                + "Add --enable-native-access=ALL-UNNAMED before -jar in the server's start command.", cause);
    }

    /** Explains the system loader's own words, which are all that Java passes on. */
    static LoadFailure refused(Path folder, UnsatisfiedLinkError cause) {
        String words = String.valueOf(cause.getMessage()).toLowerCase(Locale.ROOT);
        String advice;
        if (words.contains("glibc_")) {
            advice = "This system's C library is older than the one that the jar was built with. "
                    + "Use a newer system image, or build the jar on this one.";
        } else if (mentions(words, "error loading shared library", "ld-linux", "error relocating", "libc.musl")) {
            advice = "The native library was built for another C library (Alpine has musl, most others glibc). "
                    + "Use a Debian or Ubuntu image, or build the jar on this system.";
        } else if (mentions(words, "failed to map segment", "operation not permitted", "permission denied")) {
            advice = "Code may not run from " + folder + ", which is probably mounted noexec. "
                    + "Start the server with -Djava.io.tmpdir=FOLDER, naming a folder from which it may.";
        } else if (mentions(words, "application control", "group policy", "contains a virus")) {
            advice = "Windows blocked the native library (Smart App Control, a policy or a virus scanner). "
                    + "Allow " + folder + " in Windows Security, or ask the machine's administrator to.";
        } else if (mentions(words, "used by another process", "access is denied")) {
            advice = "Another program, probably a virus scanner, has locked the native library. "
                    + "Exclude " + folder + " from scanning and restart the server.";
        } else if (mentions(words, "code signature", "system policy")) {
            advice = "macOS refused the unsigned native library. "
                    + "Run the server on a Java that may load other makers' libraries, such as Temurin.";
        } else if (mentions(words, "can't load", "wrong elf class", "incompatible architecture", "not a valid win32")) {
            advice = "The native library was built for another processor than this Java. "
                    + "Use a 64-bit Java made for this machine.";
        } else {
            advice = "The system refused the native library. Replace the jar, in case it is damaged.";
        }
        return new LoadFailure(advice + " The system said: " + cause.getMessage(), cause);
    }

    private static boolean mentions(String words, String... phrases) {
        return Arrays.stream(phrases).anyMatch(words::contains);
    }
}
