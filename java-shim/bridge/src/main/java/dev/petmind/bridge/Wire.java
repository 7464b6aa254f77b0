package dev.petmind.bridge;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** A direct buffer that grows as it is written, with the protocol's primitives: the twin of {@code wire.rs}. */
final class Wire {
    private static final int FIRST_CAPACITY = 16 * 1024;

    private ByteBuffer buffer = allocate(FIRST_CAPACITY);

    private static ByteBuffer allocate(int capacity) {
        return ByteBuffer.allocateDirect(capacity).order(ByteOrder.LITTLE_ENDIAN);
    }

    ByteBuffer buffer() {
        return buffer;
    }

    int length() {
        return buffer.position();
    }

    /** Starts a new message. */
    Wire clear() {
        buffer.clear();
        return this;
    }

    /** Starts to read a message that the engine has written. */
    Wire open(int length) {
        buffer.clear().limit(length);
        return this;
    }

    /** The buffer, replaced by a larger one if it has no room for this many more bytes. */
    ByteBuffer room(int bytes) {
        if (buffer.remaining() < bytes) {
            buffer = allocate(Math.max(Math.addExact(length(), bytes), buffer.capacity() * 2)).put(buffer.flip());
        }
        return buffer;
    }

    Wire putByte(int value) {
        room(Byte.BYTES).put((byte) value);
        return this;
    }

    Wire putFlag(boolean value) {
        return putByte(value ? 1 : 0);
    }

    Wire putShort(int value) {
        room(Short.BYTES).putShort((short) value);
        return this;
    }

    Wire putShorts(short[] values) {
        putInt(values.length);
        for (short value : values) {
            putShort(value);
        }
        return this;
    }

    Wire putInt(int value) {
        room(Integer.BYTES).putInt(value);
        return this;
    }

    Wire putLong(long value) {
        room(Long.BYTES).putLong(value);
        return this;
    }

    Wire putFloat(float value) {
        room(Float.BYTES).putFloat(value);
        return this;
    }

    Wire putDouble(double value) {
        room(Double.BYTES).putDouble(value);
        return this;
    }

    Wire putId(UUID id) {
        return putLong(id.getMostSignificantBits()).putLong(id.getLeastSignificantBits());
    }

    Wire putString(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        putInt(bytes.length).room(bytes.length).put(bytes);
        return this;
    }

    /** Appends what has been written to another wire. */
    Wire putAll(Wire other) {
        room(other.length()).put(other.buffer.slice(0, other.length()));
        return this;
    }

    <T> Wire putOptional(T value, BiConsumer<Wire, T> writer) {
        putFlag(value != null);
        if (value != null) {
            writer.accept(this, value);
        }
        return this;
    }

    <T> Wire putList(List<T> values, BiConsumer<Wire, T> writer) {
        putInt(values.size());
        for (T value : values) {
            writer.accept(this, value);
        }
        return this;
    }

    int getByte() {
        return Byte.toUnsignedInt(buffer.get());
    }

    boolean getFlag() {
        return buffer.get() != 0;
    }

    int getShort() {
        return Short.toUnsignedInt(buffer.getShort());
    }

    int getInt() {
        return buffer.getInt();
    }

    long getLong() {
        return buffer.getLong();
    }

    float getFloat() {
        return buffer.getFloat();
    }

    double getDouble() {
        return buffer.getDouble();
    }

    UUID getId() {
        return new UUID(getLong(), getLong());
    }

    String getString() {
        byte[] bytes = new byte[getInt()];
        buffer.get(bytes);
        return new String(bytes, StandardCharsets.UTF_8);
    }

    <T> T getOptional(Function<Wire, T> reader) {
        return getFlag() ? reader.apply(this) : null;
    }

    <T> List<T> getList(Function<Wire, T> reader) {
        List<T> values = new ArrayList<>();
        for (int left = getInt(); left > 0; left--) {
            values.add(reader.apply(this));
        }
        return values;
    }
}
