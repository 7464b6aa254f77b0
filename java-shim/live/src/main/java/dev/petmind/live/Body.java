package dev.petmind.live;

import dev.petmind.bridge.host.BodySpec;
import dev.petmind.bridge.host.Protection;
import dev.petmind.bridge.host.Span;
import dev.petmind.live.Physics.Motion;
import dev.petmind.live.Physics.Mover;
import java.util.List;
import net.minestom.server.component.DataComponents;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.RelativeFlags;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.entity.damage.DamageType;
import net.minestom.server.network.packet.server.play.EntityTeleportPacket;

/** A pet's mob. Minestom only shows it: its own physics cannot step up or swim. */
final class Body extends LivingEntity {
    /** The game's lava and void take this much, and its fire 1, once in {@link #IMMUNE_TICKS}. */
    private static final float BURN = 4;
    private static final int IMMUNE_TICKS = 10;
    private static final int VOID_DEPTH = 64;

    Protection protection;
    Motion motion;
    boolean deathReported;
    private int immunity;

    Body(EntityType type, BodySpec spec) {
        super(type);
        protection = spec.protection();
        motion = new Motion(Places.pos(spec.at()).asVec(), Vec.ZERO, false, false, false, false);
        setNoGravity(!spec.gravity());
        getAttribute(Attribute.SCALE).setBaseValue(spec.scale());
        getAttribute(Attribute.MAX_HEALTH).setBaseValue(spec.maxHealth());
        setHealth((float) spec.health());
        rename(spec.name());
    }

    @Override
    protected void movementTick() {}

    double width() {
        return getEntityType().width() * getAttributeValue(Attribute.SCALE);
    }

    double height() {
        return getEntityType().height() * getAttributeValue(Attribute.SCALE);
    }

    void rename(List<Span> name) {
        if (name == null) {
            getEntityMeta().setCustomNameVisible(false);
        } else {
            set(DataComponents.CUSTOM_NAME, Texts.component(name));
            getEntityMeta().setCustomNameVisible(true);
        }
    }

    void steer(Vec by) {
        motion = new Motion(motion.at(), by, motion.onGround(), motion.inWater(), motion.inLava(), motion.inFire());
    }

    /** Only this sends a teleport packet, so the client knows even the shortest one from a step. */
    void jumpTo(Pos to) {
        motion = new Motion(to.asVec(), Vec.ZERO, false, motion.inWater(), false, false);
        refreshPosition(to, false, false);
        sendPacketToViewers(new EntityTeleportPacket(getEntityId(), to, Vec.ZERO, RelativeFlags.NONE, false));
    }

    Mover mover() {
        return new Mover(getEntityType().key().value(), width(), height(), !hasNoGravity(), motion);
    }

    void moved(Motion next) {
        motion = next;
        onGround = next.onGround();
        refreshPosition(getPosition().withCoord(next.at()), true, false);
    }

    /** Takes this tick's harm from lava, fire and the void, and gives how much that was. */
    float suffer() {
        boolean fallen = motion.at().y() < getInstance().getCachedDimensionType().minY() - VOID_DEPTH;
        float harm = fallen || motion.inLava() ? BURN : motion.inFire() ? 1 : 0;
        immunity = Math.max(0, immunity - 1);
        if (harm == 0 || immunity > 0 || protection.fromTheRest()) {
            return 0;
        }
        immunity = IMMUNE_TICKS;
        return damage(DamageType.GENERIC, harm) ? harm : 0;
    }
}
