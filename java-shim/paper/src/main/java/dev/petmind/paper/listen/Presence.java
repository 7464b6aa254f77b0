package dev.petmind.paper.listen;

import dev.petmind.bridge.Events;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.event.player.PlayerQuitEvent;

/** Tells the engine who comes and goes. */
public final class Presence implements Listener {
    private final Events events;

    public Presence(Events events) {
        this.events = events;
    }

    @EventHandler(priority = EventPriority.MONITOR)
    void onJoin(PlayerJoinEvent event) {
        events.joined(event.getPlayer().getUniqueId(), event.getPlayer().getName());
    }

    @EventHandler(priority = EventPriority.MONITOR)
    void onQuit(PlayerQuitEvent event) {
        events.left(event.getPlayer().getUniqueId());
    }
}
