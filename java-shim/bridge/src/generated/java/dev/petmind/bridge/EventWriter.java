// Generated from the engine's world interface by `cargo xtask bridge`. Do not edit.
package dev.petmind.bridge;

import dev.petmind.bridge.host.ItemInfo;
import dev.petmind.bridge.host.MenuClick;
import java.util.UUID;

/** One method for each kind of event. */
public abstract class EventWriter {
    EventWriter() {}

    /** Starts an event of this kind, and gives the wire for its fields. */
    abstract Wire add(int kind);

    /** A player came online. Also sent for each player who is online when the engine starts. */
    public final void joined(UUID player, String name) {
        Wire out = add(0);
        out.putId(player);
        out.putString(name);
    }

    public final void left(UUID player) {
        Wire out = add(1);
        out.putId(player);
    }

    /** A player right-clicked a body with the main hand. The game's own reaction was cancelled. */
    public final void clicked(UUID player, UUID body, ItemInfo holding) {
        Wire out = add(2);
        out.putId(player);
        out.putId(body);
        out.putOptional(holding, Encode::itemInfo);
    }

    /** A living entity took damage. For a projectile, the attacker is who shot it. */
    public final void hurt(UUID victim, UUID attacker) {
        Wire out = add(3);
        out.putId(victim);
        out.putOptional(attacker, Wire::putId);
    }

    /**
     * A body was killed, as opposed to being removed or unloaded. {@code entity} tells it from a later body in its
     * slot.
     */
    public final void died(int body, UUID entity) {
        Wire out = add(4);
        out.putInt(body);
        out.putId(entity);
    }

    public final void menuClicked(UUID player, int slot, MenuClick click) {
        Wire out = add(5);
        out.putId(player);
        out.putByte(slot);
        Encode.menuClick(out, click);
    }

    public final void menuClosed(UUID player) {
        Wire out = add(6);
        out.putId(player);
    }
}
