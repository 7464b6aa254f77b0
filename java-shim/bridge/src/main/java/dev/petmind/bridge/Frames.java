package dev.petmind.bridge;

import dev.petmind.bridge.host.Bodies;
import dev.petmind.bridge.host.BodyState;
import dev.petmind.bridge.host.Host;

/** What crosses in bulk: the snapshots that go with every downcall, and the motions that come back. */
final class Frames {
    private final Host host;
    private final BodyState state = new BodyState();

    Frames(Host host) {
        this.host = host;
    }

    void write(Wire out) {
        out.putList(host.blocks().worlds(), Encode::worldState).putList(host.players().online(), Encode::playerInfo);
        int slots = host.bodies().slots();
        out.putInt(slots);
        for (int slot = 0; slot < slots; slot++) {
            writeBody(out, slot);
        }
    }

    void writeBody(Wire out, int slot) {
        out.putOptional(host.bodies().read(slot, state) ? state : null, Encode::bodyState);
    }

    void applyMotions(Wire in) {
        Bodies bodies = host.bodies();
        int slots = in.getInt();
        for (int slot = 0; slot < slots; slot++) {
            if (in.getFlag()) {
                bodies.setVelocity(slot, in.getDouble(), in.getDouble(), in.getDouble());
            }
            if (in.getFlag()) {
                bodies.setFacing(slot, in.getFloat(), in.getFloat());
            }
        }
    }
}
