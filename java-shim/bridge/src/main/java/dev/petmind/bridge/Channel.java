package dev.petmind.bridge;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.ByteBuffer;

/** The Java end of {@code channel.rs}: the native methods, and the three methods that the library calls. */
final class Channel {
    private final Wire inbox = new Wire();
    private final Wire outbox = new Wire();
    private final Dispatcher dispatcher;

    Channel(Dispatcher dispatcher) {
        this.dispatcher = dispatcher;
    }

    static native int protocol();

    static native long open();

    static native void close(long handle);

    static native String emergencyStop(long handle);

    private native int call(long handle, int length);

    /** Starts a downcall's message. */
    Wire compose() {
        return outbox.clear();
    }

    /** Sends the composed message, and gives the reply. */
    Wire send(long handle) {
        return inbox.open(call(handle, outbox.length()));
    }

    /** Called by the library before it writes this many bytes. */
    private ByteBuffer inbox(int size) {
        return inbox.clear().room(size);
    }

    /** Called by the library before it reads this many bytes. It checks the size itself. */
    private ByteBuffer outbox(int size) {
        return outbox.buffer();
    }

    /**
     * Called by the library for every upcall.
     *
     * @return the length of the reply, complemented if the outbox has been replaced by a larger one
     */
    private int answer(int length) {
        ByteBuffer before = outbox.buffer();
        try {
            dispatcher.dispatch(inbox.open(length), outbox.clear().putFlag(true));
        } catch (Throwable fault) {
            // Errors too: a method that a newer server lacks fails one call, and the tick goes on.
            StringWriter trace = new StringWriter();
            fault.printStackTrace(new PrintWriter(trace));
            outbox.clear().putFlag(false).putString(trace.toString().stripTrailing());
        }
        return outbox.buffer() == before ? outbox.length() : ~outbox.length();
    }
}
