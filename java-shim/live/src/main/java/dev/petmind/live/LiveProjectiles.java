package dev.petmind.live;

import dev.petmind.bridge.host.Shot;
import dev.petmind.bridge.host.ShotState;
import java.util.UUID;
import net.minestom.server.ServerFlag;
import net.minestom.server.collision.BoundingBox;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityType;
import net.minestom.server.instance.Instance;

/** Pets' projectiles, which Minestom moves by its own figures for each type. */
final class LiveProjectiles {
    /** The game counts a projectile that comes this near a box as a hit. */
    private static final double MARGIN = 0.3;
    private static final int POINTS_IN_A_STEP = 16;

    private static final class Missile extends Entity {
        private final Entity target;
        private volatile ShotState state = ShotState.FLYING;

        Missile(EntityType type, Entity target) {
            super(type);
            this.target = target;
        }

        @Override
        protected void movementTick() {
            Pos from = getPosition();
            Vec wanted = getVelocity().div(ServerFlag.SERVER_TICKS_PER_SECOND);
            super.movementTick();
            Vec step = getPosition().sub(from).asVec();
            for (int i = 0; i <= POINTS_IN_A_STEP && state == ShotState.FLYING; i++) {
                if (isOnTarget(from.add(step.mul((double) i / POINTS_IN_A_STEP)))) {
                    state = ShotState.HIT;
                }
            }
            if (state == ShotState.FLYING && step.distance(wanted) > 1e-3) {
                state = ShotState.MISSED;
            }
        }

        private boolean isOnTarget(Pos at) {
            Pos apart = at.sub(target.getPosition());
            BoundingBox box = target.getBoundingBox();
            return !(target instanceof Body body && body.protection.fromProjectiles())
                    && Math.max(Math.abs(apart.x()), Math.abs(apart.z())) < box.width() / 2 + MARGIN
                    && apart.y() > -MARGIN && apart.y() < box.height() + MARGIN;
        }
    }

    private final Instance world;

    LiveProjectiles(Instance world) {
        this.world = world;
    }

    UUID launch(Shot shot) {
        Missile missile = new Missile(switch (shot.kind()) {
            case ARROW -> EntityType.ARROW;
            case SNOWBALL -> EntityType.SNOWBALL;
            case SPIT -> EntityType.LLAMA_SPIT;
        }, world.getEntityByUuid(shot.target()));
        missile.setBoundingBox(0.01, 0.01, 0.01);
        missile.setInstance(world, Places.pos(shot.from())).join();
        missile.setVelocity(
                new Vec(shot.velocityX(), shot.velocityY(), shot.velocityZ()).mul(ServerFlag.SERVER_TICKS_PER_SECOND));
        return missile.getUuid();
    }

    ShotState state(UUID id) {
        return world.getEntityByUuid(id) instanceof Missile missile ? missile.state : ShotState.MISSED;
    }

    void end(UUID id) {
        if (world.getEntityByUuid(id) instanceof Missile missile) {
            missile.remove();
        }
    }
}
