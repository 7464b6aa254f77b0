package dev.petmind.paper.host;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import org.bukkit.entity.Entity;

/** The bodies that the engine knows, by slot and by entity. */
public final class BodyRegistry {
    private final List<Body> slots = new ArrayList<>();
    private final Map<UUID, Body> byEntity = new HashMap<>();

    BodyRegistry() {}

    /** Null for any other entity, a copy of a body included. */
    public Body of(Entity entity) {
        Body body = byEntity.get(entity.getUniqueId());
        return body != null && body.mob.equals(entity) ? body : null;
    }

    int size() {
        return slots.size();
    }

    /** Null for a free slot, and for a body that is dead or lost. */
    Body present(int slot) {
        Body body = slot < slots.size() ? slots.get(slot) : null;
        return body != null && body.isPresent() ? body : null;
    }

    void forEachPresent(Consumer<Body> action) {
        for (int slot = 0; slot < slots.size(); slot++) {
            Body body = present(slot);
            if (body != null) {
                action.accept(body);
            }
        }
    }

    void add(Body body) {
        while (slots.size() <= body.slot) {
            slots.add(null);
        }
        slots.set(body.slot, body);
        byEntity.put(body.mob.getUniqueId(), body);
    }

    /** Frees a slot, and gives the body that was in it, if any. */
    Body take(int slot) {
        Body body = slot < slots.size() ? slots.set(slot, null) : null;
        if (body != null) {
            byEntity.remove(body.mob.getUniqueId());
        }
        while (!slots.isEmpty() && slots.getLast() == null) {
            slots.removeLast();
        }
        return body;
    }
}
