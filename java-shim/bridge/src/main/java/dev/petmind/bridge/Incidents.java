package dev.petmind.bridge;

import dev.petmind.bridge.host.Incident;
import dev.petmind.bridge.host.IncidentKind;
import dev.petmind.bridge.host.Position;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;

/** The incidents that wait for the engine. Only the kinds that it listens for are kept. */
public final class Incidents {
    private final Events events;
    private final Set<IncidentKind> wanted = EnumSet.noneOf(IncidentKind.class);
    private final List<Incident> queue = new ArrayList<>();

    /** Each incident notes its place among {@code events}. */
    public Incidents(Events events) {
        this.events = events;
    }

    /** Keeps these kinds from now on, and forgets the others. */
    public void listen(List<IncidentKind> kinds) {
        wanted.clear();
        wanted.addAll(kinds);
        queue.removeIf(incident -> !wants(incident.kind()));
    }

    /** Whether it is worth describing an incident of this kind. */
    public boolean wants(IncidentKind kind) {
        return wanted.contains(kind);
    }

    /** Empties the queue. */
    public List<Incident> take() {
        List<Incident> taken = List.copyOf(queue);
        queue.clear();
        return taken;
    }

    /** Damage, as one of the three kinds that tell of it. {@code attacker} may be null. */
    public void damage(IncidentKind kind, UUID attacker, UUID victim, double amount) {
        add(kind, attacker, victim, "", amount, null);
    }

    /** A death that a player or a body is credited with. */
    public void kill(UUID killer, UUID victim, String type) {
        add(IncidentKind.KILL, killer, victim, type, 0, null);
    }

    /** A block that a player has broken. */
    public void blockBreak(UUID player, String block, Position corner) {
        add(IncidentKind.BLOCK_BREAK, player, null, block, 0, corner);
    }

    /** An item that a player has thrown. */
    public void itemDrop(UUID player, UUID item, Position from) {
        add(IncidentKind.ITEM_DROP, player, item, "", 0, from);
    }

    private void add(IncidentKind kind, UUID actor, UUID subject, String name, double amount, Position place) {
        if (wants(kind)) {
            queue.add(new Incident(kind, events.count(), actor, subject, name, amount, place));
        }
    }
}
