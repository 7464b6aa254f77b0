package dev.petmind.bridge;

/** What has happened since the last tick. Events may be added at any time on the engine's thread, also in an upcall. */
public final class Events extends EventWriter {
    private final Wire queue = new Wire();
    private int count;

    /** An empty queue. */
    public Events() {}

    /** Forgets the queued events. */
    public void clear() {
        queue.clear();
        count = 0;
    }

    int count() {
        return count;
    }

    void drainTo(Wire out) {
        out.putInt(count).putAll(queue);
        clear();
    }

    @Override
    Wire add(int kind) {
        count++;
        return queue.putByte(kind);
    }
}
