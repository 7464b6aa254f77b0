package dev.petmind.live;

import dev.petmind.bridge.host.Reins;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.vehicle.PlayerInputs;

/** What the game does for a passenger, and Minestom leaves to us. */
final class LiveRiders {
    /** How far the game puts a rider's feet below the top of most mobs. Minestom stands them on it. */
    private static final double LEGS = 0.6;

    private LiveRiders() {}

    /** Null when nobody sits on it. */
    static Player of(Body body) {
        return body.getPassengers().stream().map(Player.class::cast).findFirst().orElse(null);
    }

    static Reins reins(Body body) {
        Player rider = of(body);
        if (rider == null) {
            return null;
        }
        PlayerInputs keys = rider.inputs();
        return new Reins(rider.getUuid(), Boolean.compare(keys.forward(), keys.backward()),
                Boolean.compare(keys.left(), keys.right()), keys.jump());
    }

    /** Puts the rider on the seat, or off it if they crouch. */
    static void tick(Body body) {
        Player rider = of(body);
        if (rider != null && rider.inputs().shift()) {
            dismount(body);
        } else if (rider != null) {
            Pos seat = body.getPosition().add(0, body.height() - LEGS, 0);
            rider.refreshPosition(rider.getPosition().withCoord(seat), true, false);
        }
    }

    /** Leaves the rider on top of the body, as the game does with most mobs. */
    static void dismount(Body body) {
        Player rider = of(body);
        if (rider != null) {
            teleport(rider, body.getPosition().add(0, body.height(), 0));
        }
    }

    /** Ends any ride, and keeps the player's look. */
    static void teleport(Player player, Pos to) {
        if (player.getVehicle() != null) {
            player.getVehicle().removePassenger(player);
        }
        player.teleport(player.getPosition().withCoord(to)).join();
    }
}
