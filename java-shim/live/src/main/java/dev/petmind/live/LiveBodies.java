package dev.petmind.live;

import dev.petmind.bridge.Events;
import dev.petmind.bridge.host.Bodies;
import dev.petmind.bridge.host.BodySpec;
import dev.petmind.bridge.host.BodyState;
import dev.petmind.bridge.host.Position;
import dev.petmind.bridge.host.Protection;
import dev.petmind.bridge.host.Reins;
import dev.petmind.bridge.host.Span;
import dev.petmind.bridge.host.Vec3;
import dev.petmind.live.Physics.Motion;
import java.util.Iterator;
import java.util.List;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Consumer;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.instance.Instance;

/** Spawns, moves and dresses bodies. There are no models. */
final class LiveBodies implements Bodies {
    private final Instance world;
    private final Physics physics;
    private final Events events;
    private final DamageReports damage;
    private final TreeMap<Integer, Body> bodies = new TreeMap<>();

    LiveBodies(Instance world, Physics physics, Events events, DamageReports damage) {
        this.world = world;
        this.physics = physics;
        this.events = events;
        this.damage = damage;
    }

    /** Moves each body by its velocity, lets the world hurt it, and reports deaths of any cause. */
    void tick() {
        List<Integer> slots = bodies.keySet().stream().filter(slot -> present(slot) != null).toList();
        Iterator<Motion> motions = physics.step(slots.stream().map(bodies::get).map(Body::mover).toList()).iterator();
        for (int slot : slots) {
            Body body = bodies.get(slot);
            body.moved(motions.next());
            LiveRiders.tick(body);
            float harm = body.suffer();
            if (harm > 0) {
                damage.report(body, null, harm);
            }
        }
        bodies.forEach((slot, body) -> {
            if (body.isDead() && !body.deathReported) {
                body.deathReported = true;
                events.died(slot, body.getUuid());
            }
        });
    }

    @Override
    public int slots() {
        return bodies.isEmpty() ? 0 : bodies.lastKey() + 1;
    }

    @Override
    public boolean read(int slot, BodyState state) {
        Body body = present(slot);
        if (body == null) {
            return false;
        }
        Motion motion = body.motion;
        state.world = Places.WORLD;
        state.x = motion.at().x();
        state.y = motion.at().y();
        state.z = motion.at().z();
        state.yaw = body.getPosition().yaw();
        state.pitch = body.getPosition().pitch();
        state.velocityX = motion.velocity().x();
        state.velocityY = motion.velocity().y();
        state.velocityZ = motion.velocity().z();
        state.width = body.width();
        state.height = body.height();
        state.baseSpeed = body.getEntityType().defaultAttributes().get(Attribute.MOVEMENT_SPEED);
        state.health = body.getHealth();
        state.onGround = motion.onGround();
        state.inWater = motion.inWater();
        state.ticking = true;
        state.modelled = false;
        return true;
    }

    @Override
    public UUID spawn(int slot, BodySpec spec) {
        remove(slot);
        EntityType type = EntityType.fromKey(spec.kind());
        Pos at = Places.pos(spec.at());
        if (type == null || !world.isChunkLoaded(at)) {
            return null;
        }
        Body body = new Body(type, spec);
        body.setInstance(world, at).join();
        bodies.put(slot, body);
        return body.getUuid();
    }

    @Override
    public void remove(int slot) {
        Body body = bodies.remove(slot);
        if (body != null) {
            body.remove();
        }
    }

    @Override
    public void setVelocity(int slot, double x, double y, double z) {
        with(slot, body -> body.steer(new Vec(x, y, z)));
    }

    @Override
    public void setFacing(int slot, float yaw, float pitch) {
        with(slot, body -> body.setView(yaw, pitch));
    }

    @Override
    public boolean teleport(int slot, Position to) {
        Body body = present(slot);
        if (body == null || body.hasPassenger() || !world.isChunkLoaded(Places.pos(to))) {
            return false;
        }
        body.jumpTo(Places.pos(to));
        return true;
    }

    @Override
    public void setName(int slot, List<Span> name) {
        with(slot, body -> body.rename(name));
    }

    @Override
    public void setScale(int slot, double scale) {
        with(slot, body -> body.getAttribute(Attribute.SCALE).setBaseValue(scale));
    }

    @Override
    public void setMaxHealth(int slot, double health) {
        with(slot, body -> {
            body.getAttribute(Attribute.MAX_HEALTH).setBaseValue(health);
            body.setHealth((float) Math.min(body.getHealth(), health));
        });
    }

    @Override
    public void setOutline(int slot, boolean on) {
        with(slot, body -> body.setGlowing(on));
    }

    @Override
    public void setLight(int slot, Integer level) {
        // Only a model has a brightness.
    }

    @Override
    public void setGravity(int slot, boolean on) {
        with(slot, body -> body.setNoGravity(!on));
    }

    @Override
    public void setSilent(int slot, boolean on) {
        with(slot, body -> body.setSilent(on));
    }

    @Override
    public void swing(int slot) {
        with(slot, Body::swingMainHand);
    }

    @Override
    public void setProtection(int slot, Protection protection) {
        with(slot, body -> body.protection = protection);
    }

    @Override
    public boolean mount(int slot, UUID id) {
        Body body = present(slot);
        Player player = world.getPlayerByUuid(id);
        if (body == null || player == null) {
            return false;
        }
        body.addPassenger(player);
        return true;
    }

    @Override
    public Reins reins(int slot) {
        return bodies.containsKey(slot) ? LiveRiders.reins(bodies.get(slot)) : null;
    }

    @Override
    public void dismount(int slot) {
        if (bodies.containsKey(slot)) {
            LiveRiders.dismount(bodies.get(slot));
        }
    }

    @Override
    public boolean mayCarry(int slot, Vec3 by) {
        return true;
    }

    @Override
    public void setLanding(int slot, Position at) {
        // No player's place is saved here, and a failure of the engine ends the run.
    }

    @Override
    public Integer animate(int slot, String name, boolean looped) {
        return null;
    }

    @Override
    public void stopAnimation(int slot) {}

    @Override
    public boolean hasAnimation(int slot, String name) {
        return false;
    }

    @Override
    public boolean setBoneHidden(int slot, String name, boolean hidden) {
        return false;
    }

    @Override
    public boolean hasBone(int slot, String name) {
        return false;
    }

    Body present(int slot) {
        Body body = bodies.get(slot);
        return body == null || body.isDead() || body.isRemoved() ? null : body;
    }

    private void with(int slot, Consumer<Body> change) {
        Body body = present(slot);
        if (body != null) {
            change.accept(body);
        }
    }
}
