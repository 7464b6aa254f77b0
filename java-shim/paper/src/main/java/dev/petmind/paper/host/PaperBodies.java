package dev.petmind.paper.host;

import dev.petmind.bridge.host.Bodies;
import dev.petmind.bridge.host.BodySpec;
import dev.petmind.bridge.host.BodyState;
import dev.petmind.bridge.host.Position;
import dev.petmind.bridge.host.Protection;
import dev.petmind.bridge.host.Reins;
import dev.petmind.bridge.host.Span;
import dev.petmind.bridge.host.Vec3;
import dev.petmind.paper.model.Model;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import org.bukkit.Difficulty;
import org.bukkit.Location;
import org.bukkit.Registry;
import org.bukkit.Server;
import org.bukkit.attribute.Attribute;
import org.bukkit.entity.Enemy;
import org.bukkit.entity.Entity;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.Mob;
import org.bukkit.util.Vector;

/** Spawns, moves and dresses bodies. A call on a body that is dead or lost does nothing. */
final class PaperBodies implements Bodies {
    private final Server server;
    private final Worlds worlds;
    private final BodyRegistry registry;
    private final Models models;
    private final PaperRiders riders;
    private final NoPushTeam team;

    PaperBodies(Server server, Worlds worlds, BodyRegistry registry, Models models, PaperRiders riders) {
        this.server = server;
        this.worlds = worlds;
        this.registry = registry;
        this.models = models;
        this.riders = riders;
        team = new NoPushTeam(server);
    }

    @Override
    public int slots() {
        return registry.size();
    }

    @Override
    public boolean read(int slot, BodyState state) {
        Body body = registry.present(slot);
        if (body == null) {
            return false;
        }
        Mob mob = body.mob;
        // Each copy of a world into a Location makes a weak reference, so the coordinates are read one by one.
        state.world = worlds.number(mob.getWorld());
        state.x = mob.getX();
        state.y = mob.getY();
        state.z = mob.getZ();
        state.yaw = mob.getYaw();
        state.pitch = mob.getPitch();
        Vector velocity = mob.getVelocity();
        state.velocityX = velocity.getX();
        state.velocityY = velocity.getY();
        state.velocityZ = velocity.getZ();
        state.width = mob.getWidth();
        state.height = mob.getHeight();
        state.baseSpeed = body.baseSpeed;
        state.health = mob.getHealth();
        state.onGround = mob.isOnGround();
        state.inWater = mob.isInWater();
        state.ticking = mob.isTicking();
        state.modelled = body.model != null;
        return true;
    }

    @Override
    public UUID spawn(int slot, BodySpec spec) {
        remove(slot);
        Location at = worlds.loadedLocation(spec.at());
        Class<? extends Mob> type = mobClass(Keys.find(Registry.ENTITY_TYPE, spec.kind()));
        // Peaceful either refuses a monster with an exception or removes it a tick later, depending on the version.
        if (at == null || type == null
                || Enemy.class.isAssignableFrom(type) && at.getWorld().getDifficulty() == Difficulty.PEACEFUL) {
            return null;
        }
        boolean spawned = false;
        try {
            Mob mob = at.getWorld().spawn(at, type, false, fresh -> enlist(slot, fresh, spec));
            // A spawn that another plugin cancels still gives a mob.
            Body body = registry.present(slot);
            if (body != null) {
                models.attach(body);
                spawned = true;
            }
            return spawned ? mob.getUniqueId() : null;
        } finally {
            if (!spawned) {
                remove(slot);
            }
        }
    }

    /** Null unless the type is a mob that can be spawned. */
    static Class<? extends Mob> mobClass(EntityType type) {
        Class<? extends Entity> any = type == null || !type.isSpawnable() ? null : type.getEntityClass();
        return any != null && Mob.class.isAssignableFrom(any) ? any.asSubclass(Mob.class) : null;
    }

    private void enlist(int slot, Mob mob, BodySpec spec) {
        BodySetup.prepare(server, mob, spec);
        Body body = new Body(slot, mob, spec);
        registry.add(body);
        body.rename(spec.name() == null ? null : Texts.component(spec.name()));
        protect(body, spec.protection());
    }

    @Override
    public void remove(int slot) {
        riders.forget(slot);
        Body body = registry.take(slot);
        if (body != null) {
            body.discard();
            team.remove(body.mob);
        }
    }

    void removeAll() {
        while (registry.size() > 0) {
            remove(registry.size() - 1);
        }
        team.disband();
    }

    @Override
    public void setVelocity(int slot, double x, double y, double z) {
        Body body = registry.present(slot);
        if (body != null) {
            body.mob.setVelocity(new Vector(x, y, z));
        }
    }

    @Override
    public void setFacing(int slot, float yaw, float pitch) {
        Body body = registry.present(slot);
        if (body != null) {
            body.mob.setRotation(yaw, pitch);
        }
    }

    @Override
    public boolean teleport(int slot, Position to) {
        Body body = registry.present(slot);
        Location target = worlds.loadedLocation(to);
        return body != null && target != null && target.getWorld() == body.mob.getWorld() && body.mob.teleport(target);
    }

    @Override
    public void setName(int slot, List<Span> name) {
        with(slot, body -> body.rename(name == null ? null : Texts.component(name)));
    }

    @Override
    public void setScale(int slot, double scale) {
        with(slot, body -> BodySetup.setBase(body.mob, Attribute.SCALE, scale));
    }

    @Override
    public void setMaxHealth(int slot, double health) {
        with(slot, body -> {
            BodySetup.setBase(body.mob, Attribute.MAX_HEALTH, health);
            double most = BodySetup.value(body.mob, Attribute.MAX_HEALTH, health);
            if (body.mob.getHealth() > most) {
                body.mob.setHealth(most);
            }
        });
    }

    @Override
    public void setOutline(int slot, boolean on) {
        with(slot, body -> {
            body.mob.setGlowing(on);
            if (body.model != null) {
                body.model.setOutline(on);
            }
        });
    }

    @Override
    public void setLight(int slot, Integer level) {
        Model model = model(slot);
        if (model != null) {
            model.setLight(level);
        }
    }

    @Override
    public void setGravity(int slot, boolean on) {
        with(slot, body -> body.mob.setGravity(on));
    }

    @Override
    public void setSilent(int slot, boolean on) {
        with(slot, body -> body.mob.setSilent(on));
    }

    @Override
    public void swing(int slot) {
        with(slot, body -> body.mob.swingMainHand());
    }

    @Override
    public void setProtection(int slot, Protection protection) {
        with(slot, body -> protect(body, protection));
    }

    /** The server aims projectiles only at mobs that collide, so a body that can be shot has to. None pushes. */
    private void protect(Body body, Protection protection) {
        body.protection = protection;
        body.mob.setCollidable(!protection.fromProjectiles());
        team.add(body.mob);
    }

    @Override
    public boolean mount(int slot, UUID player) {
        return riders.mount(slot, player);
    }

    @Override
    public Reins reins(int slot) {
        return riders.reins(slot);
    }

    @Override
    public void dismount(int slot) {
        riders.dismount(slot);
    }

    @Override
    public boolean mayCarry(int slot, Vec3 by) {
        return riders.mayCarry(slot, by);
    }

    @Override
    public void setLanding(int slot, Position at) {
        riders.setLanding(slot, at);
    }

    @Override
    public Integer animate(int slot, String name, boolean looped) {
        Model model = model(slot);
        return model == null ? null : model.play(name, looped);
    }

    @Override
    public void stopAnimation(int slot) {
        Model model = model(slot);
        if (model != null) {
            model.stop();
        }
    }

    @Override
    public boolean hasBone(int slot, String name) {
        Model model = model(slot);
        return model != null && model.hasBone(name);
    }

    @Override
    public boolean hasAnimation(int slot, String name) {
        Model model = model(slot);
        return model != null && model.has(name);
    }

    @Override
    public boolean setBoneHidden(int slot, String name, boolean hidden) {
        Model model = model(slot);
        return model != null && model.setBoneHidden(name, hidden);
    }

    private Model model(int slot) {
        Body body = registry.present(slot);
        return body == null ? null : body.model;
    }

    private void with(int slot, Consumer<Body> change) {
        Body body = registry.present(slot);
        if (body != null) {
            change.accept(body);
        }
    }
}
