package dev.petmind.live;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import net.minestom.server.entity.Player;
import net.minestom.server.network.packet.client.ClientPacket;
import net.minestom.server.network.packet.client.play.ClientTickEndPacket;
import net.minestom.server.network.packet.server.common.PingPacket;
import net.minestom.server.network.player.GameProfile;
import net.minestom.server.network.player.PlayerConnection;

/**
 * When the server ticks. In lock step it ticks once for each tick that the client ends, and answers with a ping, so
 * neither can run ahead of the other. With no such client it ticks 20 times a second.
 */
final class Ticks {
    private static final long TICK_NANOS = 50_000_000;

    private final boolean lockStep;
    private final Semaphore ended = new Semaphore(0);
    private volatile Player pacer;
    private long lastBegan = System.nanoTime();

    Ticks(boolean lockStep) {
        this.lockStep = lockStep;
    }

    Player newPlayer(PlayerConnection connection, GameProfile profile) {
        return new Player(connection, profile) {
            @Override
            public void addPacketToQueue(ClientPacket packet) {
                super.addPacketToQueue(packet);
                if (lockStep && packet instanceof ClientTickEndPacket) {
                    pacer = this;
                    ended.release();
                }
            }
        };
    }

    /** Runs a tick if one falls due within 50 ms. */
    void runNext(Runnable tick) throws InterruptedException {
        boolean asked = ended.tryAcquire(lastBegan + TICK_NANOS - System.nanoTime(), TimeUnit.NANOSECONDS);
        lastBegan = System.nanoTime();
        if (asked) {
            tick.run();
            pacer.sendPacket(new PingPacket(0));
        } else if (pacer == null || !pacer.isOnline()) {
            tick.run();
        }
    }
}
