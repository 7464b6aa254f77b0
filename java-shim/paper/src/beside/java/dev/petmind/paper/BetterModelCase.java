package dev.petmind.paper;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.petmind.paper.rig.Stage;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kr.toxicity.model.api.BetterModel;
import kr.toxicity.model.api.BetterModelEventBus;
import kr.toxicity.model.api.animation.AnimationIterator;
import kr.toxicity.model.api.animation.AnimationProgress;
import kr.toxicity.model.api.bone.BoneName;
import kr.toxicity.model.api.bukkit.BetterModelBukkit;
import kr.toxicity.model.api.bukkit.platform.BukkitAdapter;
import kr.toxicity.model.api.bukkit.platform.BukkitEntity;
import kr.toxicity.model.api.config.DebugConfig;
import kr.toxicity.model.api.data.Float3;
import kr.toxicity.model.api.data.blueprint.BlueprintAnimation;
import kr.toxicity.model.api.data.blueprint.BlueprintElement;
import kr.toxicity.model.api.data.renderer.ModelRenderer;
import kr.toxicity.model.api.data.renderer.RendererGroup;
import kr.toxicity.model.api.entity.BaseEntity;
import kr.toxicity.model.api.event.hitbox.HitBoxCreateEvent;
import kr.toxicity.model.api.nms.HitBox;
import kr.toxicity.model.api.nms.HitBoxListener;
import kr.toxicity.model.api.nms.ModelDisplay;
import kr.toxicity.model.api.nms.PlayerChannelHandler;
import kr.toxicity.model.api.platform.PlatformItemStack;
import kr.toxicity.model.api.tracker.EntityTrackerRegistry;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.mockbukkit.mockbukkit.MockBukkit;

/** BetterModel's own trackers, bones and animations. Its platform, which would send packets, only keeps its calls. */
abstract class BetterModelCase {
    @RegisterExtension
    final Stage stage = new Stage();
    final Map<String, ModelRenderer> files = new ConcurrentHashMap<>();
    final List<HitBox> hitBoxes = new ArrayList<>();
    /** Thrown when a bone's display is made, unless it is null. */
    RuntimeException fault;

    /** A stand-in's last arguments for each method. */
    interface Calls {
        Map<String, List<Object>> calls();
    }

    @BeforeEach
    void install() {
        MockBukkit.createMockPlugin("BetterModel");
        BetterModel.register(stub(BetterModelBukkit.class, Map.of()));
    }

    @AfterEach
    void uninstall() {
        if (stage.plugin != null) {
            stage.server.getPluginManager().disablePlugin(stage.plugin);
        }
        assertEquals(List.of(), EntityTrackerRegistry.registries());
    }

    static List<Object> last(Object stub, String method) {
        return ((Calls) stub).calls().get(method);
    }

    /** Adds a model whose animations last a second and a half. */
    void addModel(String name) {
        var bones = bones(bone("body", bone("lantern"), bone("h_head", bone("hat"))), bone("saddle"),
                bone("tag_name"), bone("hitbox"));
        Map<String, BlueprintAnimation> animations = Stream.of("idle", "glow", "wave").collect(Collectors.toMap(
                it -> it, it -> new BlueprintAnimation(it, AnimationIterator.Type.LOOP, 1.5f, false, Map.of(), null,
                        AnimationProgress.emptyStorage(1.5f))));
        files.put(name, new ModelRenderer(name, ModelRenderer.Type.GENERAL, bones, animations));
    }

    private RendererGroup bone(String name, RendererGroup... children) {
        var group = new BlueprintElement.Group(UUID.randomUUID(), BoneName.of(name), Float3.ZERO, Float3.ZERO,
                List.of(), true);
        return new RendererGroup(1, stub(PlatformItemStack.class, Map.of()), group, bones(children), null);
    }

    private static SequencedMap<BoneName, RendererGroup> bones(RendererGroup... groups) {
        SequencedMap<BoneName, RendererGroup> bones = new LinkedHashMap<>();
        Arrays.stream(groups).forEach(group -> bones.put(group.name(), group));
        return bones;
    }

    private <T> T stub(Class<T> type, Map<String, Object> known) {
        Map<String, List<Object>> calls = new ConcurrentHashMap<>();
        InvocationHandler handler = (self, method, with) -> {
            String name = method.getName();
            calls.put(name, with == null ? List.of() : Arrays.asList(with));
            return switch (name) {
                case "calls" -> calls;
                case "equals" -> self == with[0];
                case "hashCode" -> System.identityHashCode(self);
                case "toString" -> type.getSimpleName();
                default -> known.containsKey(name) ? known.get(name)
                        : method.isDefault() ? InvocationHandler.invokeDefault(self, method, with)
                        : answer(method, with);
            };
        };
        return type.cast(Proxy.newProxyInstance(getClass().getClassLoader(),
                new Class<?>[] {type, Calls.class}, handler));
    }

    @SuppressWarnings("unchecked")
    private Object answer(Method method, Object[] with) {
        Class<?> type = method.getReturnType();
        switch (method.getDeclaringClass().getSimpleName() + "." + method.getName()) {
            case "ModelManager.model":
                return files.get((String) with[0]);
            case "PlayerManager.player":
                var player = BukkitAdapter.adapt(stage.server.getPlayer((UUID) with[0]));
                return stub(PlayerChannelHandler.class, Map.of("player", player, "uuid", with[0]));
            case "BukkitModelScheduler.task", "ModelScheduler.task":
                stage.server.getScheduler().runTask(stage.other, (Runnable) with[1]);
                return null;
            case "NMS.adapt":
                var entity = (BukkitEntity) with[0];
                return stub(BaseEntity.class, Map.of("platform", entity, "uuid", entity.uuid(), "id",
                        entity.source().getEntityId(), "scale", 1.0, "passengerPosition", new Vector3f()));
            case "NMS.create":
                if (fault != null) {
                    throw fault;
                }
                ModelDisplay display = stub(ModelDisplay.class, Map.of());
                ((Consumer<ModelDisplay>) with[2]).accept(display);
                return display;
            case "NMS.createHitBox":
                hitBoxes.add(stub(HitBox.class, Map.of("uuid", UUID.randomUUID())));
                ((HitBoxListener) with[4]).handle(new HitBoxCreateEvent(hitBoxes.getLast()));
                return hitBoxes.getLast();
            default:
                return neutral(type);
        }
    }

    private Object neutral(Class<?> type) {
        if (type.isPrimitive()) {
            return type == void.class ? null : Array.get(Array.newInstance(type, 1), 0);
        }
        Object known = Map.of(Stream.class, Stream.empty(), BukkitAdapter.class, new BukkitAdapter(), DebugConfig.class,
                DebugConfig.DEFAULT, BetterModelEventBus.Result.class, BetterModelEventBus.Result.SUCCESS).get(type);
        boolean ours = type.isInterface() && !type.isSealed() && type.getName().startsWith("kr.");
        return known != null ? known : ours ? stub(type, Map.of()) : null;
    }
}
