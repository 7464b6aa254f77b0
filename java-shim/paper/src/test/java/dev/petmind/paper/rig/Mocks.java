package dev.petmind.paper.rig;

import java.lang.reflect.Field;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.WeakHashMap;
import net.bytebuddy.ByteBuddy;
import net.bytebuddy.description.method.MethodDescription;
import net.bytebuddy.implementation.InvocationHandlerAdapter;
import net.bytebuddy.matcher.ElementMatchers;
import org.bukkit.Input;
import org.bukkit.attribute.Attribute;
import org.bukkit.damage.DamageSource;
import org.bukkit.damage.DamageType;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Slime;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityRegainHealthEvent;
import org.bukkit.plugin.Plugin;
import org.mockbukkit.mockbukkit.ServerMock;
import org.mockbukkit.mockbukkit.attribute.AttributeInstanceMock;
import org.mockbukkit.mockbukkit.entity.EntityMock;
import org.mockbukkit.mockbukkit.entity.LivingEntityMock;
import org.mockbukkit.mockbukkit.entity.PlayerMock;

/** Subclasses of MockBukkit's mobs and players, with the methods that it lacks. */
public final class Mocks {
    private static final Map<Class<?>, Class<?>> SUBCLASSES = new HashMap<>();
    private static final Map<Object, Map<String, Object>> PROPERTIES = new WeakHashMap<>();

    private Mocks() {}

    public static <T> T proxy(Class<T> type, InvocationHandler handler) {
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
    }

    static LivingEntityMock mob(ServerMock server, Class<?> type) {
        try {
            Class<?> mock = Class.forName(EntityMock.class.getPackageName() + "." + type.getSimpleName() + "Mock");
            return scalable(subclass(mock).getConstructor(ServerMock.class, UUID.class)
                    .newInstance(server, UUID.randomUUID()));
        } catch (ReflectiveOperationException failure) {
            throw new AssertionError(failure);
        }
    }

    static PlayerMock player(ServerMock server, String name) {
        try {
            return (PlayerMock) scalable(subclass(PlayerMock.class).getConstructor(ServerMock.class, String.class)
                    .newInstance(server, name));
        } catch (ReflectiveOperationException failure) {
            throw new AssertionError(failure);
        }
    }

    /** MockBukkit refuses to register an attribute for which it knows no default. */
    @SuppressWarnings("unchecked")
    private static LivingEntityMock scalable(Object entity) throws ReflectiveOperationException {
        Field attributes = LivingEntityMock.class.getDeclaredField("attributes");
        attributes.setAccessible(true);
        ((Map<Attribute, Object>) attributes.get(entity))
                .put(Attribute.SCALE, new AttributeInstanceMock(Attribute.SCALE, 1));
        return (LivingEntityMock) entity;
    }

    /** An entity whose chunk is out of reach is not valid, and may become so again. */
    public static void setOutOfReach(Entity entity, boolean outOfReach) {
        properties(entity).put("OutOfReach", outOfReach);
    }

    /** Has a player hold one key, named as the method of {@code Input} that tells of it. */
    public static void press(Entity player, String key) {
        properties(player).put("Key", key);
    }

    /** Fires the damage event as Paper does, and applies it unless it is cancelled. */
    @SuppressWarnings("removal")
    public static boolean hurt(
            LivingEntity victim, double amount, Entity attacker, EntityDamageEvent.DamageCause cause) {
        DamageSource source = DamageSource.builder(DamageType.GENERIC).build();
        EntityDamageEvent event = attacker == null ? new EntityDamageEvent(victim, cause, source, amount)
                : new EntityDamageByEntityEvent(attacker, victim, cause, source, amount);
        boolean allowed = victim.getNoDamageTicks() == 0 && event.callEvent();
        if (allowed) {
            victim.setHealth(Math.max(0, victim.getHealth() - amount));
        }
        return allowed;
    }

    private static boolean heal(LivingEntity entity, double amount, EntityRegainHealthEvent.RegainReason reason) {
        EntityRegainHealthEvent event = new EntityRegainHealthEvent(entity, amount, reason);
        if (event.callEvent()) {
            double most = entity.getAttribute(Attribute.MAX_HEALTH).getValue();
            entity.setHealth(Math.min(entity.getHealth() + event.getAmount(), most));
        }
        return !event.isCancelled();
    }

    private static Class<?> subclass(Class<?> mock) {
        return SUBCLASSES.computeIfAbsent(mock, key -> new ByteBuddy().subclass(mock)
                .method(ElementMatchers.<MethodDescription>namedOneOf("isTicking", "isValid", "swingMainHand", "damage",
                        "setRemoveWhenFarAway", "getRemoveWhenFarAway", "setCanPickupItems", "getCanPickupItems",
                        "getCurrentInput",
                        "heal", "showEntity", "hideEntity", "canSee", "setVisibleByDefault", "isVisibleByDefault")
                        .or(ElementMatchers.named("openBook"))
                        .or(ElementMatchers.<MethodDescription>named("getName")
                                .and(method -> mock != PlayerMock.class))
                        .or(ElementMatchers.<MethodDescription>namedOneOf("getWidth", "getHeight")
                                .and(method -> Slime.class.isAssignableFrom(mock))))
                .intercept(InvocationHandlerAdapter.of(Mocks::answer))
                .make().load(Mocks.class.getClassLoader()).getLoaded());
    }

    /** What has been set through the methods that this class supplies, and how often {@code swingMainHand} ran. */
    public static Map<String, Object> properties(Entity entity) {
        return PROPERTIES.computeIfAbsent(entity.getUniqueId(), key -> new HashMap<>());
    }

    private static Object answer(Object self, Method method, Object[] with) {
        LivingEntity entity = (LivingEntity) self;
        String name = method.getName();
        return switch (name) {
            case "isTicking" -> true;
            case "getCurrentInput" ->
                    proxy(Input.class, (proxy, key, none) -> key.getName().equals(properties(entity).get("Key")));
            case "getWidth", "getHeight" -> 0.52;
            case "isValid" -> !entity.isDead() && !Boolean.TRUE.equals(properties(entity).get("OutOfReach"));
            case "swingMainHand" -> properties(entity).merge("Swings", 1, (old, one) -> (int) old + 1);
            case "damage" ->
                    hurt(entity, (double) with[0], (Entity) with[1], EntityDamageEvent.DamageCause.ENTITY_ATTACK);
            case "getName" -> properties(entity).computeIfAbsent("AskedForName", key -> "entity");
            case "heal" -> heal(entity, (double) with[0], (EntityRegainHealthEvent.RegainReason) with[1]);
            case "showEntity", "hideEntity" ->
                    Visibility.set(entity, (Plugin) with[0], (Entity) with[1], "showEntity".equals(name));
            case "openBook" -> properties(entity).put("Book", with[0]);
            case "canSee" -> Visibility.canSee(entity, (Entity) with[0]);
            case "setVisibleByDefault" -> Visibility.setDefault(entity, (boolean) with[0]);
            case "isVisibleByDefault" -> properties(entity).getOrDefault("VisibleByDefault", true);
            default -> name.startsWith("set") ? properties(entity).put(name.substring(3), with[0])
                    : properties(entity).getOrDefault(name.substring(3), true);
        };
    }
}
