package dev.petmind.paper.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import net.kyori.adventure.text.Component;
import org.bukkit.entity.Zombie;
import org.junit.jupiter.api.Test;

class FactsTest extends HostCase {
    @Test
    void nameTags() {
        Zombie zombie = stage.world.add(Zombie.class, 3);
        assertFalse(host.entities().isNameTagged(zombie.getUniqueId()));

        zombie.customName(Component.text("Bob"));
        assertTrue(host.entities().isNameTagged(zombie.getUniqueId()));
    }

    @Test
    void onlyTheLatestWarningsAreKept() {
        for (int i = 0; i < 150; i++) {
            paper.warnings().publish(new LogRecord(Level.WARNING, "number " + i));
            paper.warnings().publish(new LogRecord(Level.INFO, "chatter"));
        }

        List<String> kept = host.platform().recentWarnings();
        assertEquals(100, kept.size());
        assertLinesMatch(List.of(".* number 50", ">> more >>", ".* number 149"), kept);
    }

    @Test
    void versionsNameJavaAndEachPlugin() {
        assertLinesMatch(List.of(".+", "Java 2.*", stage.other.getName() + " v.*"), host.platform().versions());
    }
}
