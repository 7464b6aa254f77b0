package dev.petmind.paper.host;

import dev.petmind.api.PetBodies;
import dev.petmind.bridge.host.Position;
import dev.petmind.bridge.host.Reins;
import dev.petmind.bridge.host.Vec3;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.bukkit.Input;
import org.bukkit.Location;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityMountEvent;
import org.bukkit.event.player.PlayerMoveEvent;
import org.bukkit.event.player.PlayerQuitEvent;
import org.bukkit.util.Vector;

/**
 * Players on bodies. No body wears the game's own saddle: with one, a horse is moved by its rider's client, and the
 * item could be dropped a second time.
 */
public final class PaperRiders implements Listener {
    /** Kept until the engine ends the ride, which can be after the body has died. */
    private record Seat(Entity mount, UUID rider, Position landing) {}

    private final Server server;
    private final Worlds worlds;
    private final BodyRegistry registry;
    private final Map<Integer, Seat> seats = new HashMap<>();

    PaperRiders(Server server, Worlds worlds, BodyRegistry registry) {
        this.server = server;
        this.worlds = worlds;
        this.registry = registry;
    }

    boolean mount(int slot, UUID id) {
        Body body = registry.present(slot);
        Player player = server.getPlayer(id);
        if (body == null || player == null) {
            return false;
        }
        seats.put(slot, new Seat(body.mob, id, worlds.place(player.getLocation())));
        if (!body.mob.addPassenger(player)) {
            seats.remove(slot);
        }
        return seats.containsKey(slot);
    }

    Reins reins(int slot) {
        Player rider = riderOf(seats.get(slot));
        if (rider == null) {
            return null;
        }
        Input keys = rider.getCurrentInput();
        return new Reins(rider.getUniqueId(), axis(keys.isForward(), keys.isBackward()),
                axis(keys.isLeft(), keys.isRight()), keys.isJump());
    }

    private static int axis(boolean plus, boolean minus) {
        return Boolean.compare(plus, minus);
    }

    /** The seat stays when another plugin keeps the rider on, so that the engine sees that. */
    void dismount(int slot) {
        Player rider = riderOf(seats.get(slot));
        if (rider != null) {
            rider.leaveVehicle();
        }
        if (riderOf(seats.get(slot)) == null) {
            seats.remove(slot);
        }
    }

    void forget(int slot) {
        seats.remove(slot);
    }

    /** The server fires no move event for a passenger of a mob that it moves itself, so claims would not see one. */
    boolean mayCarry(int slot, Vec3 by) {
        Player rider = riderOf(seats.get(slot));
        if (rider == null) {
            return false;
        }
        Vector step = new Vector(by.x(), by.y(), by.z());
        Location to = rider.getLocation().add(step);
        PlayerMoveEvent move = new PlayerMoveEvent(rider, rider.getLocation(), rider.getLocation().add(step));
        // WorldGuard refuses by changing where the move goes.
        return move.callEvent() && to.equals(move.getTo());
    }

    void setLanding(int slot, Position at) {
        seats.computeIfPresent(slot, (key, seat) -> new Seat(seat.mount, seat.rider, at));
    }

    boolean setDown(UUID id, Position at) {
        Player player = server.getPlayer(id);
        World world = worlds.get(at.world());
        if (player == null || !player.getWorld().equals(world)
                || !player.teleport(new Location(world, at.x(), at.y(), at.z(), player.getYaw(), player.getPitch()))) {
            return false;
        }
        player.setFallDistance(0);
        return true;
    }

    /** For when the engine is gone, and cannot do it. */
    void setAllDown() {
        List.copyOf(seats.values()).forEach(this::land);
        seats.clear();
    }

    private void land(Seat seat) {
        Player rider = riderOf(seat);
        if (rider != null) {
            rider.leaveVehicle();
            setDown(seat.rider, seat.landing);
        }
    }

    /** Null unless they are still on. */
    private Player riderOf(Seat seat) {
        Player player = seat == null ? null : server.getPlayer(seat.rider);
        return player != null && seat.mount.equals(player.getVehicle()) ? player : null;
    }

    private Seat seatOf(Entity rider, Entity mount) {
        Body body = mount == null ? null : registry.of(mount);
        Seat seat = body == null ? null : seats.get(body.slot);
        return seat != null && seat.rider.equals(rider.getUniqueId()) ? seat : null;
    }

    /** Only the engine seats anyone. */
    @EventHandler(priority = EventPriority.HIGHEST)
    void onMount(EntityMountEvent event) {
        if (PetBodies.isBody(event.getMount()) && seatOf(event.getEntity(), event.getMount()) == null) {
            event.setCancelled(true);
        }
    }

    /** The player is saved right after this event, and their mount never. */
    @EventHandler(priority = EventPriority.LOWEST)
    void onQuit(PlayerQuitEvent event) {
        land(seatOf(event.getPlayer(), event.getPlayer().getVehicle()));
    }

    /** The game passes a mount's fall on to its rider, and takes a flyer's descent for one. */
    @EventHandler(priority = EventPriority.LOWEST)
    void onFall(EntityDamageEvent event) {
        if (event.getCause() == EntityDamageEvent.DamageCause.FALL && !seats.isEmpty()
                && seatOf(event.getEntity(), event.getEntity().getVehicle()) != null) {
            event.setCancelled(true);
        }
    }
}
