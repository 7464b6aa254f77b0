package dev.petmind.bench;

import dev.petmind.bridge.host.Bodies;
import dev.petmind.bridge.host.BodySpec;
import dev.petmind.bridge.host.BodyState;
import dev.petmind.bridge.host.Position;
import dev.petmind.bridge.host.Protection;
import dev.petmind.bridge.host.Span;
import java.util.List;
import java.util.UUID;

/** Weightless bodies that move by their velocity, and have no looks. */
class Flock implements Bodies {
    private static final double DRAG = 0.91;

    private final BodyState[] bodies;
    private final UUID[] ids;
    private int count;
    private long spawned;

    Flock(int size) {
        bodies = new BodyState[size];
        ids = new UUID[size];
    }

    int count() {
        return count;
    }

    BodyState body(int slot) {
        return bodies[slot];
    }

    UUID id(int slot) {
        return ids[slot];
    }

    /** The game's physics for one tick. */
    void move() {
        for (BodyState body : bodies) {
            if (body != null) {
                body.x += body.velocityX;
                body.y = Math.max(Plain.GROUND, body.y + body.velocityY);
                body.z += body.velocityZ;
                body.velocityX *= DRAG;
                body.velocityY *= DRAG;
                body.velocityZ *= DRAG;
            }
        }
    }

    UUID add(int slot, Position at) {
        bodies[slot] = new BodyState();
        teleport(slot, at);
        count++;
        ids[slot] = new UUID(3, spawned++);
        return ids[slot];
    }

    @Override
    public int slots() {
        return bodies.length;
    }

    @Override
    public boolean read(int slot, BodyState state) {
        BodyState body = bodies[slot];
        if (body == null) {
            return false;
        }
        state.world = 0;
        state.x = body.x;
        state.y = body.y;
        state.z = body.z;
        state.yaw = body.yaw;
        state.pitch = body.pitch;
        state.velocityX = body.velocityX;
        state.velocityY = body.velocityY;
        state.velocityZ = body.velocityZ;
        state.width = 0.35;
        state.height = 0.6;
        state.baseSpeed = 0.1;
        state.health = 10;
        state.onGround = body.y == Plain.GROUND;
        state.inWater = false;
        state.ticking = true;
        state.modelled = false;
        return true;
    }

    @Override
    public UUID spawn(int slot, BodySpec spec) {
        return add(slot, spec.at());
    }

    @Override
    public void remove(int slot) {
        bodies[slot] = null;
        count--;
    }

    @Override
    public void setVelocity(int slot, double x, double y, double z) {
        bodies[slot].velocityX = x;
        bodies[slot].velocityY = y;
        bodies[slot].velocityZ = z;
    }

    @Override
    public void setFacing(int slot, float yaw, float pitch) {
        bodies[slot].yaw = yaw;
        bodies[slot].pitch = pitch;
    }

    @Override
    public boolean teleport(int slot, Position to) {
        bodies[slot].x = to.x();
        bodies[slot].y = to.y();
        bodies[slot].z = to.z();
        setVelocity(slot, 0, 0, 0);
        return true;
    }

    @Override
    public void setName(int slot, List<Span> name) {}

    @Override
    public void setScale(int slot, double scale) {}

    @Override
    public void setOutline(int slot, boolean on) {}

    @Override
    public void setLight(int slot, Integer level) {}

    @Override
    public void setGravity(int slot, boolean on) {}

    @Override
    public void setSilent(int slot, boolean on) {}

    @Override
    public void swing(int slot) {}

    @Override
    public void setProtection(int slot, Protection protection) {}

    @Override
    public Integer animate(int slot, String name, boolean looped) {
        return null;
    }

    @Override
    public void stopAnimation(int slot) {}

    @Override
    public boolean hasBone(int slot, String name) {
        return false;
    }
}
