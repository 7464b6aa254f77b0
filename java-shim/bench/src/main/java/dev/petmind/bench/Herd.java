package dev.petmind.bench;

import dev.petmind.bridge.host.BodySpec;
import dev.petmind.bridge.host.BodyState;
import dev.petmind.bridge.host.Position;
import java.util.UUID;

/** Wolves and allays that run into the blocks of a village, and count what is done to them. */
final class Herd extends Flock {
    private static final double GRAVITY = 0.08;
    private static final double SLACK = 1e-7;

    long teleports;
    /** The velocities set on flyers, and the ticks in which one moved. */
    long flyerWrites;
    long flyerMoves;

    private final Village village;
    private final boolean[] walks;

    Herd(int size, Village village) {
        super(size);
        this.village = village;
        walks = new boolean[size];
    }

    @Override
    void move() {
        for (int slot = 0; slot < walks.length; slot++) {
            if (body(slot) != null) {
                move(slot, body(slot));
            }
        }
    }

    @Override
    public UUID spawn(int slot, BodySpec spec) {
        walks[slot] = spec.gravity();
        long before = teleports;
        UUID id = super.spawn(slot, spec);
        teleports = before;
        return id;
    }

    @Override
    public boolean read(int slot, BodyState state) {
        if (!super.read(slot, state)) {
            return false;
        }
        state.width = width(slot);
        state.height = height(slot);
        state.baseSpeed = walks[slot] ? 0.3 : 0.1;
        state.onGround = body(slot).onGround;
        return true;
    }

    @Override
    public void setVelocity(int slot, double x, double y, double z) {
        flyerWrites += walks[slot] ? 0 : 1;
        super.setVelocity(slot, x, y, z);
    }

    @Override
    public boolean teleport(int slot, Position to) {
        teleports++;
        return super.teleport(slot, to);
    }

    private double width(int slot) {
        return walks[slot] ? 0.6 : 0.35;
    }

    private double height(int slot) {
        return walks[slot] ? 0.85 : 0.6;
    }

    private void move(int slot, BodyState body) {
        double[] at = {body.x, body.y, body.z};
        double drag = body.onGround && walks[slot] ? 0.546 : 0.91;
        boolean sinking = body.velocityY < 0;
        double y = slide(slot, at, 1, body.velocityY);
        body.onGround = sinking && y == 0;
        body.velocityY = walks[slot] ? (y - GRAVITY) * 0.98 : y * drag;
        body.velocityX = slide(slot, at, 0, body.velocityX) * drag;
        body.velocityZ = slide(slot, at, 2, body.velocityZ) * drag;
        flyerMoves += walks[slot] || at[0] == body.x && at[1] == body.y && at[2] == body.z ? 0 : 1;
        body.x = at[0];
        body.y = at[1];
        body.z = at[2];
    }

    /** Moves along one axis by less than a block, up to the face of one in the way, and gives the speed left. */
    private double slide(int slot, double[] at, int axis, double speed) {
        at[axis] += Math.clamp(speed, -0.99, 0.99);
        if (speed == 0 || fits(slot, at)) {
            return speed;
        }
        double reach = axis != 1 ? Math.copySign(width(slot) / 2, speed) : speed > 0 ? height(slot) : 0;
        at[axis] = (speed > 0 ? Math.floor(at[axis] + reach) : Math.ceil(at[axis] + reach)) - reach;
        return 0;
    }

    private boolean fits(int slot, double[] at) {
        double half = width(slot) / 2 - SLACK;
        for (int x = (int) Math.floor(at[0] - half); x <= at[0] + half; x++) {
            for (int y = (int) Math.floor(at[1] + SLACK); y <= at[1] + height(slot) - SLACK; y++) {
                for (int z = (int) Math.floor(at[2] - half); z <= at[2] + half; z++) {
                    if (village.isSolid(x, y, z)) {
                        return false;
                    }
                }
            }
        }
        return true;
    }
}
