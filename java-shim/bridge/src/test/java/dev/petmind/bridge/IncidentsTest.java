package dev.petmind.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.petmind.bridge.host.Incident;
import dev.petmind.bridge.host.IncidentKind;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class IncidentsTest {
    @Test
    void onlyWhatIsListenedForIsKeptWithItsPlaceAmongTheEvents() {
        Events events = new Events();
        Incidents incidents = new Incidents(events);
        UUID id = UUID.randomUUID();
        incidents.kill(id, id, "unheard");
        incidents.listen(List.of(IncidentKind.KILL, IncidentKind.BODY_HURT));
        incidents.damage(IncidentKind.BODY_HURT, null, id, 1);
        events.left(id);
        incidents.kill(id, id, "zombie");
        incidents.listen(List.of(IncidentKind.KILL));

        assertEquals(List.of(new Incident(IncidentKind.KILL, 1, id, id, "zombie", 0, null)), incidents.take());
        assertEquals(List.of(), incidents.take());
    }
}
