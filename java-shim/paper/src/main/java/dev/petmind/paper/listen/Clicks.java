package dev.petmind.paper.listen;

import dev.petmind.api.PetBodies;
import dev.petmind.bridge.Events;
import dev.petmind.paper.host.BodyRegistry;
import dev.petmind.paper.host.Stacks;
import java.util.HashSet;
import java.util.Set;
import java.util.UUID;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.player.PlayerInteractAtEntityEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.inventory.EquipmentSlot;

/**
 * Right-clicks on bodies. Cancelling them rules out leads, buckets, shears, trades, saddles and allay duplication.
 *
 * <p>One click arrives as up to four events, which may fall into two ticks.
 */
public final class Clicks implements Listener {
    private final BodyRegistry registry;
    private final Events events;
    private Set<UUID> thisTick = new HashSet<>();
    private Set<UUID> lastTick = new HashSet<>();

    public Clicks(BodyRegistry registry, Events events) {
        this.registry = registry;
        this.events = events;
    }

    public void nextTick() {
        Set<UUID> spare = lastTick;
        spare.clear();
        lastTick = thisTick;
        thisTick = spare;
    }

    /** Queues a main-hand click, unless it is an echo of the last one. */
    private void report(Player player, Entity body) {
        UUID id = player.getUniqueId();
        if (registry.of(body) != null && !lastTick.contains(id) && thisTick.add(id)) {
            events.clicked(id, body.getUniqueId(), Stacks.of(player.getInventory().getItemInMainHand()));
        }
    }

    /** Cancelled first, so that other plugins leave the body alone and claims do not scold its owner. */
    @EventHandler(priority = EventPriority.LOWEST)
    void onClick(PlayerInteractEntityEvent event) {
        afterClick(event);
        if (event.getHand() == EquipmentSlot.HAND) {
            report(event.getPlayer(), event.getRightClicked());
        }
    }

    @EventHandler(priority = EventPriority.LOWEST)
    void onClickAt(PlayerInteractAtEntityEvent event) {
        onClick(event);
    }

    /** And last, in case one of them has allowed it again. */
    @EventHandler(priority = EventPriority.HIGHEST)
    void afterClick(PlayerInteractEntityEvent event) {
        if (PetBodies.isBody(event.getRightClicked())) {
            event.setCancelled(true);
        }
    }

    @EventHandler(priority = EventPriority.HIGHEST)
    void afterClickAt(PlayerInteractAtEntityEvent event) {
        afterClick(event);
    }
}
