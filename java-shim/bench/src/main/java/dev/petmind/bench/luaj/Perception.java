package dev.petmind.bench.luaj;

import static org.luaj.vm2.LuaValue.NIL;
import static org.luaj.vm2.LuaValue.valueOf;

import dev.petmind.bridge.host.BodyState;
import dev.petmind.bridge.host.EntityInfo;
import dev.petmind.bridge.host.NearbyEntity;
import dev.petmind.bridge.host.Position;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaUserdata;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.lib.ThreeArgFunction;
import org.luaj.vm2.lib.TwoArgFunction;

/** {@code c.perception}, and handles of entities. */
final class Perception {
    private static final int MOST_NEARBY = 16;

    final LuaTable methods = new LuaTable(0, 2);

    private final Baseline runtime;
    private final Api api;
    private final LuaTable properties = new LuaTable(0, 16);

    private enum Property {
        UUID, ENTITY_TYPE, IS_ALIVE, IS_DEAD, IS_SNEAKING, HEALTH, MAXIMUM_HEALTH, CURRENT_LOCATION
    }

    /** Asks the world for each property, with no metamethod in between. */
    private final class Handle extends LuaUserdata {
        private final UUID id;

        Handle(UUID id) {
            super(id);
            this.id = id;
        }

        @Override
        public LuaValue get(LuaValue key) {
            EntityInfo entity = runtime.host.entities().entity(id);
            return switch ((Property) properties.rawget(key).checkuserdata()) {
                case UUID -> valueOf(id.toString());
                case ENTITY_TYPE -> valueOf(entity.kind());
                case IS_ALIVE -> valueOf(!entity.dead());
                case IS_DEAD -> valueOf(entity.dead());
                case IS_SNEAKING -> valueOf(entity.sneaking());
                case HEALTH -> valueOf(entity.health());
                case MAXIMUM_HEALTH -> valueOf(entity.maxHealth());
                case CURRENT_LOCATION -> api.location(entity.location());
            };
        }
    }

    Perception(Baseline runtime, Api api) {
        this.runtime = runtime;
        this.api = api;
        for (Property property : Property.values()) {
            properties.set(property.name().toLowerCase(Locale.ROOT), new LuaUserdata(property));
        }
        methods.set("entity", new TwoArgFunction() {
            @Override
            public LuaValue call(LuaValue self, LuaValue uuid) {
                UUID id = UUID.fromString(uuid.checkjstring());
                return runtime.host.entities().entity(id) == null ? NIL : handle(id);
            }
        });
        methods.set("nearby", new ThreeArgFunction() {
            @Override
            public LuaValue call(LuaValue self, LuaValue range, LuaValue kind) {
                return nearby(range.checkdouble(), kind.checkjstring());
            }
        });
    }

    LuaValue handle(UUID id) {
        return id == null ? NIL : new Handle(id);
    }

    private LuaTable nearby(double range, String kind) {
        BodyState body = runtime.body;
        Position center = new Position(body.world, body.x, body.y, body.z, 0, 0);
        List<NearbyEntity> wanted = new ArrayList<>();
        for (NearbyEntity entity : runtime.host.entities().nearbyEntities(center, range)) {
            if (isOfKind(entity, kind) && distance(entity) <= range) {
                wanted.add(entity);
            }
        }
        wanted.sort(Comparator.comparingDouble(this::distance));
        LuaTable list = new LuaTable(wanted.size(), 0);
        for (int i = 0; i < Math.min(wanted.size(), MOST_NEARBY); i++) {
            list.rawset(i + 1, handle(wanted.get(i).id()));
        }
        return list;
    }

    private boolean isOfKind(NearbyEntity entity, String kind) {
        return switch (kind) {
            case "hostile" -> entity.enemy();
            case "pet" -> entity.kind().equals("allay") && !entity.id().equals(runtime.pet.entity);
            default -> throw new IllegalArgumentException("the baseline has no kind " + kind);
        };
    }

    private double distance(NearbyEntity entity) {
        return Flight.distance(runtime.body, entity.x(), entity.y(), entity.z());
    }
}
