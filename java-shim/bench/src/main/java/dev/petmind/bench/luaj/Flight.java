package dev.petmind.bench.luaj;

import dev.petmind.bridge.host.BodyState;
import dev.petmind.bridge.host.Host;

/** Steers one flyer, by the engine's arithmetic. It allocates nothing. */
final class Flight {
    private static final double ARRIVAL = 0.5;
    private static final double GAIN = 0.05;
    private static final float TURN = 30;

    int stuckTicks;

    private final Point goal = new Point();
    private final Point velocity = new Point();
    /** Where the body was in the last tick, as the distance to what it was then heading for. */
    private double lastDistance;
    private final Point lastGoal = new Point();
    private double pace;
    private double gained;
    private boolean asked;
    private boolean halted;
    private boolean steering;
    private boolean progressing;

    private static final class Point {
        double x;
        double y;
        double z;

        void set(double newX, double newY, double newZ) {
            x = newX;
            y = newY;
            z = newZ;
        }
    }

    static double distance(BodyState body, double x, double y, double z) {
        return length(x - body.x, y - body.y, z - body.z);
    }

    private static double length(double x, double y, double z) {
        return Math.sqrt(x * x + y * y + z * z);
    }

    void steerTo(double x, double y, double z, double cruise) {
        goal.set(x, y, z);
        pace = cruise;
        asked = true;
    }

    void halt() {
        asked = false;
        halted = true;
        rest();
    }

    /** Sends what this tick's callbacks asked for. */
    void apply(Host host, int slot, BodyState body) {
        if (asked) {
            steer(body);
            int chunkX = (int) Math.floor(body.x + velocity.x) >> 4;
            int chunkZ = (int) Math.floor(body.z + velocity.z) >> 4;
            boolean leaves = chunkX != (int) Math.floor(body.x) >> 4 || chunkZ != (int) Math.floor(body.z) >> 4;
            if (leaves && !host.blocks().chunkTicks(body.world, chunkX, chunkZ)) {
                velocity.set(0, velocity.y, 0);
            }
            host.bodies().setVelocity(slot, velocity.x, velocity.y, velocity.z);
            face(host, slot, body);
        } else {
            rest();
            if (halted || steering) {
                host.bodies().setVelocity(slot, 0, 0, 0);
            }
        }
        steering = asked;
        asked = false;
        halted = false;
    }

    private void steer(BodyState body) {
        double distance = distance(body, goal.x, goal.y, goal.z);
        if (distance > ARRIVAL) {
            noteProgress(body, distance);
        } else {
            rest();
        }
        if (halted) {
            velocity.set(0, 0, 0);
        } else if (!steering) {
            velocity.set(body.velocityX, body.velocityY, body.velocityZ);
        }
        double share = distance <= 0.05 ? 0 : Math.min(pace, distance / 4) / distance;
        double x = (goal.x - body.x) * share - velocity.x;
        double y = (goal.y - body.y) * share - velocity.y;
        double z = (goal.z - body.z) * share - velocity.z;
        double eased = Math.min(1, Math.max(0.15 * pace, 0.005) / length(x, y, z));
        velocity.set(velocity.x + x * eased, velocity.y + y * eased, velocity.z + z * eased);
    }

    private void noteProgress(BodyState body, double distance) {
        if (progressing) {
            gained = Math.max(gained + lastDistance - distance(body, lastGoal.x, lastGoal.y, lastGoal.z), -1.5);
            if (gained >= GAIN) {
                rest();
            } else {
                stuckTicks++;
            }
        }
        progressing = true;
        lastDistance = distance;
        lastGoal.set(goal.x, goal.y, goal.z);
    }

    private void rest() {
        progressing = false;
        gained = 0;
        stuckTicks = 0;
    }

    private void face(Host host, int slot, BodyState body) {
        if (length(velocity.x, 0, velocity.z) > 0.01) {
            float along = (float) Math.toDegrees(Math.atan2(-velocity.x, velocity.z));
            float yaw = wrap(body.yaw + Math.clamp(wrap(along - body.yaw), -TURN, TURN));
            if (Math.abs(wrap(yaw - body.yaw)) > 0.5) {
                host.bodies().setFacing(slot, yaw, 0);
            }
        }
    }

    /** For an angle that is at most one turn off. */
    private static float wrap(float degrees) {
        float turned = degrees + 180;
        return (turned < 0 ? turned + 360 : turned >= 360 ? turned - 360 : turned) - 180;
    }
}
