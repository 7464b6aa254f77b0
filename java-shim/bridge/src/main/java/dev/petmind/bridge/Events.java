package dev.petmind.bridge;

import dev.petmind.bridge.host.Stack;
import java.util.UUID;

/** What has happened since the last tick. Events may be added at any time on the engine's thread, also in an upcall. */
public final class Events {
    private enum Kind { JOINED, LEFT, CLICKED, HURT, DIED, MENU_CLICKED, MENU_CLOSED }

    private final Wire queue = new Wire();
    private int count;

    /** An empty queue. */
    public Events() {}

    public void joined(UUID player, String name) {
        add(Kind.JOINED).putId(player).putString(name);
    }

    public void left(UUID player) {
        add(Kind.LEFT).putId(player);
    }

    /** A right-click on a body. {@code holding} is null for an empty hand. */
    public void clicked(UUID player, UUID body, Stack holding) {
        add(Kind.CLICKED).putId(player).putId(body).putOptional(holding, Encode::stack);
    }

    /** {@code attacker} may be null. */
    public void hurt(UUID victim, UUID attacker) {
        add(Kind.HURT).putId(victim).putOptional(attacker, Wire::putId);
    }

    public void died(int slot, UUID entity) {
        add(Kind.DIED).putInt(slot).putId(entity);
    }

    public void menuClicked(UUID player, int slot, boolean shiftRight) {
        add(Kind.MENU_CLICKED).putId(player).putByte(slot).putFlag(shiftRight);
    }

    public void menuClosed(UUID player) {
        add(Kind.MENU_CLOSED).putId(player);
    }

    /** Forgets the queued events. */
    public void clear() {
        queue.clear();
        count = 0;
    }

    void drainTo(Wire out) {
        out.putInt(count).putAll(queue);
        clear();
    }

    private Wire add(Kind kind) {
        count++;
        return queue.putByte(kind.ordinal());
    }
}
