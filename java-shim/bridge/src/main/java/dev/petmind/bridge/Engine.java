package dev.petmind.bridge;

import dev.petmind.bridge.host.Host;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * One native engine. Load the library with {@link NativeLibrary} first.
 *
 * <p>A call throws {@link IllegalStateException} when it comes from any thread but the one that made the engine,
 * from inside another call, or after the engine has closed. It throws {@link EnginePanicException} for a bug in the
 * engine, which is then closed.
 */
public final class Engine implements AutoCloseable {
    private final Thread owner = Thread.currentThread();
    private final Frames frames;
    private final Channel channel;
    private final long handle = Channel.open();
    private boolean started;
    private boolean busy;
    private boolean closed;

    /** An engine that is yet to be started. */
    public Engine(Host host) {
        frames = new Frames(host);
        channel = new Channel(new Dispatcher(host, frames));
    }

    /** Reads the configuration and the content, and opens the store. */
    public Manifest start(Path dataFolder) {
        String folder = dataFolder.toAbsolutePath().toString();
        Manifest manifest = call(Downcall.START, out -> out.putString(folder), Manifest::read);
        started = true;
        return manifest;
    }

    /** Runs one tick, and empties {@code events}. */
    public void tick(Events events) {
        call(Downcall.TICK, events::drainTo, in -> null);
    }

    /** Runs the words after {@code /fmm}. A null {@code sender} is the console. */
    public void command(UUID sender, List<String> words) {
        call(Downcall.COMMAND, out -> writeCommand(out, sender, words), in -> null);
    }

    /** The ways to finish the last of these words. */
    public List<String> complete(UUID sender, List<String> words) {
        return call(Downcall.COMPLETE, out -> writeCommand(out, sender, words), in -> in.getList(Wire::getString));
    }

    /** From now on the host is shown an overview of each online player's pets, and again when that changes. */
    public void watch() {
        call(Downcall.WATCH, out -> {}, in -> null);
    }

    /** The id of a new pet, which the host is told again once it is stored. Or else, why there is none. */
    public record Gift(UUID pet, String refusal) {}

    /** Gives a player a pet. {@code variant} and {@code order} may be null. */
    public Gift give(UUID player, String species, String variant, String order) {
        return call(Downcall.GIVE, out -> out.putId(player).putString(species).putOptional(variant, Wire::putString)
                .putOptional(order, Wire::putString),
                in -> new Gift(in.getOptional(Wire::getId), in.getOptional(Wire::getString)));
    }

    private static void writeCommand(Wire out, UUID sender, List<String> words) {
        out.putOptional(sender, Wire::putId).putList(words, Wire::putString);
    }

    /** Whether a call is under way, so that the caller is inside an upcall and must wait. */
    public boolean isBusy() {
        return busy;
    }

    /** Puts the pets away, waits for the store, and frees the engine. Closing again does nothing. */
    @Override
    public void close() {
        if (closed) {
            return;
        }
        requireAvailable();
        try {
            if (started) {
                call(Downcall.SHUTDOWN, out -> {}, in -> null);
            }
        } finally {
            if (!closed) {
                closed = true;
                Channel.close(handle);
            }
        }
    }

    /**
     * Saves from any thread, for when the engine's own is stuck, and never calls the host. Between two calls the engine
     * shuts down, and later ticks do nothing. In the middle of one, the changes that wait for the store go to a file.
     * Its own thread may still close it.
     *
     * @return warnings for the console
     */
    public List<String> emergencyStop() {
        return Channel.emergencyStop(handle).lines().toList();
    }

    <T> T call(Downcall downcall, Consumer<Wire> arguments, Function<Wire, T> answer) {
        requireAvailable();
        busy = true;
        try {
            Wire out = channel.compose();
            frames.write(out);
            arguments.accept(out.putByte(downcall.ordinal()));
            Wire in = channel.send(handle);
            T result = answer.apply(in);
            frames.applyMotions(in);
            return result;
        } catch (EnginePanicException panic) {
            closed = true;
            throw panic;
        } finally {
            busy = false;
        }
    }

    /** The library checks all this again, but by then a message would have overwritten the buffers in use. */
    private void requireAvailable() {
        if (Thread.currentThread() != owner) {
            throw new IllegalStateException("the engine belongs to the thread " + owner.getName());
        }
        if (closed) {
            throw new IllegalStateException("the engine is closed");
        }
        if (busy) {
            throw new IllegalStateException("the engine was called from inside one of its own calls");
        }
    }
}
