package dev.petmind.paper.host;

import dev.petmind.api.PetBodies;
import dev.petmind.bridge.host.BodySpec;
import org.bukkit.NamespacedKey;
import org.bukkit.Server;
import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeInstance;
import org.bukkit.entity.Bat;
import org.bukkit.entity.Breedable;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Slime;
import org.bukkit.entity.Zombie;
import org.bukkit.persistence.PersistentDataType;

/** Turns a mob that is about to enter the world into a body: one that does nothing by itself and is never saved. */
final class BodySetup {
    /** RoseStacker leaves a mob with this mark alone. */
    private static final NamespacedKey UNSTACKABLE = new NamespacedKey("rosestacker", "unstackable");

    private BodySetup() {}

    static void prepare(Server server, Mob mob, BodySpec spec) {
        mob.getPersistentDataContainer().set(PetBodies.KEY, PersistentDataType.STRING, spec.pet().toString());
        mob.getPersistentDataContainer().set(UNSTACKABLE, PersistentDataType.INTEGER, 1);
        mob.addScoreboardTag(PetBodies.SCOREBOARD_TAG);
        mob.setPersistent(false);
        mob.setRemoveWhenFarAway(false);
        // Not setAI(false), which stops physics too. Far from players an unaware mob may still run its goals.
        mob.setAware(false);
        server.getMobGoals().removeAllGoals(mob);
        mob.setSilent(true);
        mob.setCanPickupItems(false);
        mob.setGravity(spec.gravity());
        tame(mob);

        setBase(mob, Attribute.SCALE, spec.scale());
        setBase(mob, Attribute.MAX_HEALTH, spec.maxHealth());
        mob.setHealth(Math.min(spec.health(), value(mob, Attribute.MAX_HEALTH, spec.maxHealth())));
    }

    /** What some types do outside their AI. VanillaUses cancels the rest as it happens. */
    private static void tame(Mob mob) {
        if (mob instanceof Breedable animal) {
            animal.setAdult();
            animal.setAgeLock(true);
        }
        if (mob instanceof Zombie zombie) {
            zombie.setAdult();
        }
        if (mob instanceof Bat bat) {
            bat.setAwake(true);
        }
        if (mob instanceof Slime slime) {
            // The smallest neither hurts nor splits. This also resets its health.
            slime.setSize(1);
        }
    }

    static void setBase(LivingEntity entity, Attribute attribute, double value) {
        AttributeInstance instance = entity.getAttribute(attribute);
        if (instance != null) {
            instance.setBaseValue(value);
        }
    }

    static double value(LivingEntity entity, Attribute attribute, double otherwise) {
        AttributeInstance instance = entity.getAttribute(attribute);
        return instance == null ? otherwise : instance.getValue();
    }
}
