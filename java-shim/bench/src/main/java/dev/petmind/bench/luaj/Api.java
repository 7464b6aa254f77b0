package dev.petmind.bench.luaj;

import static org.luaj.vm2.LuaValue.NIL;
import static org.luaj.vm2.LuaValue.valueOf;

import dev.petmind.bridge.host.BlockPos;
import dev.petmind.bridge.host.BodyState;
import dev.petmind.bridge.host.Position;
import dev.petmind.bridge.host.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaUserdata;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;
import org.luaj.vm2.lib.LibFunction;
import org.luaj.vm2.lib.ThreeArgFunction;
import org.luaj.vm2.lib.TwoArgFunction;
import org.luaj.vm2.lib.ZeroArgFunction;

/** What modules see. All pets share one {@code c} for each module, and it speaks of the pet whose turn it is. */
final class Api {
    private static final double HOVER_HEIGHT = 1.5;
    private static final double HOVER_VARIANCE = 0.75;
    private static final double FOLLOW_DISTANCE = 5;
    private static final LuaValue X = valueOf("x");
    private static final LuaValue Y = valueOf("y");
    private static final LuaValue Z = valueOf("z");
    private static final LuaValue YAW = valueOf("yaw");
    private static final LuaValue PITCH = valueOf("pitch");
    private static final LuaValue WORLD = valueOf("world");
    private static final LuaValue TICK = valueOf("tick");

    private final Baseline runtime;
    private final Perception perception;
    private final LuaTable members = new LuaTable(0, 32);
    private final LuaTable memory = new LuaTable(0, 4);
    private final LuaTable memorySlots = new LuaTable(0, LuajPet.MEMORIES);
    private final Map<String, LuaTable> contextsById = new HashMap<>();
    private final List<LuaTable> contexts = new ArrayList<>();
    private final LuaValue worldName = valueOf("world");

    /** Works out a property when it is read, with no metamethod in between. */
    private final LuaValue pet = new LuaUserdata(this) {
        @Override
        public LuaValue get(LuaValue key) {
            LuaValue member = members.rawget(key);
            return member instanceof Property property ? property.read(runtime.pet, runtime.body) : member;
        }
    };

    private enum Name { OWNER_DISTANCE, STUCK_TICKS, WILD, SETTLED, POSITION, ANCHOR, OWNER, OWNER_LOCATION }

    private final class Property extends LuaUserdata {
        private final Name name;

        Property(Name name) {
            super(name);
            this.name = name;
        }

        LuaValue read(LuajPet self, BodyState body) {
            return switch (name) {
                case OWNER_DISTANCE -> valueOf(self.ownerDistance(body));
                case STUCK_TICKS -> valueOf(self.flight.stuckTicks);
                case WILD -> valueOf(self.owner == null);
                case SETTLED -> valueOf(self.owner == null || self.ownerDistance(body) <= FOLLOW_DISTANCE);
                case POSITION -> location(body.x, body.y, body.z, body.yaw, body.pitch);
                case ANCHOR -> location(self.owner == null ? self.placement.at() : self.owner);
                case OWNER -> perception.handle(self.ownerId);
                case OWNER_LOCATION -> self.owner == null ? NIL : location(self.owner);
            };
        }
    }

    Api(Baseline runtime) {
        this.runtime = runtime;
        perception = new Perception(runtime, this);
        for (Name name : Name.values()) {
            members.set(name.name().toLowerCase(Locale.ROOT), new Property(name));
        }
        members.set("staying", LuaValue.FALSE);
        members.set("migrating", LuaValue.FALSE);
        LuaTable species = new LuaTable(0, 8);
        Map.of("speed", 1.0, "hover_height", HOVER_HEIGHT, "hover_variance", HOVER_VARIANCE, "roam_radius", 5.0,
                "follow_distance", FOLLOW_DISTANCE, "leash_distance", 12.0, "teleport_distance", 24.0)
                .forEach(species::set);
        members.set("species", species);
        addPlaces();
        addMemory();
    }

    /** The {@code c} of a module. */
    LuaTable context(LuaValue module) {
        return contextsById.computeIfAbsent(module.get("id").checkjstring(), id -> {
            for (LuaValue name : module.get("memories").opttable(new LuaTable()).keys()) {
                memorySlots.set(name, valueOf(memorySlots.keyCount()));
            }
            LuaTable context = new LuaTable(0, 8);
            context.set("pet", pet);
            context.set("perception", perception.methods);
            context.set("memory", memory);
            context.set("settings", module.get("settings"));
            contexts.add(context);
            return context;
        });
    }

    void beginTick(int tick) {
        contexts.forEach(context -> context.rawset(TICK, valueOf(tick)));
    }

    LuaValue random() {
        return new ZeroArgFunction() {
            @Override
            public LuaValue call() {
                return valueOf(runtime.pet.dice.fraction());
            }
        };
    }

    private void addPlaces() {
        members.set("steer_to", new ThreeArgFunction() {
            @Override
            public LuaValue call(LuaValue self, LuaValue to, LuaValue cruise) {
                runtime.pet.flight.steerTo(part(to, X), part(to, Y), part(to, Z), cruise.checkdouble());
                return TRUE;
            }
        });
        members.set("distance_to", new TwoArgFunction() {
            @Override
            public LuaValue call(LuaValue self, LuaValue to) {
                return valueOf(Flight.distance(runtime.body, part(to, X), part(to, Y), part(to, Z)));
            }
        });
        members.set("trail_point", new ThreeArgFunction() {
            @Override
            public LuaValue call(LuaValue self, LuaValue back, LuaValue height) {
                Position owner = runtime.pet.owner;
                double yaw = Math.toRadians(owner.yaw());
                return location(owner.x() + Math.sin(yaw) * back.checkdouble(), owner.y() + height.checkdouble(),
                        owner.z() - Math.cos(yaw) * back.checkdouble(), 0, 0);
            }
        });
        members.set("ground_below", new ThreeArgFunction() {
            @Override
            public LuaValue call(LuaValue self, LuaValue at, LuaValue depth) {
                return valueOf(groundBelow(part(at, X), part(at, Y), part(at, Z), depth.checkint()));
            }
        });
        members.set("hover_point", new ThreeArgFunction() {
            @Override
            public LuaValue call(LuaValue self, LuaValue center, LuaValue radius) {
                Dice dice = runtime.pet.dice;
                double away = radius.checkdouble() * Math.sqrt(dice.fraction());
                double angle = dice.fraction() * Math.TAU;
                double x = part(center, X) + Math.cos(angle) * away;
                double z = part(center, Z) + Math.sin(angle) * away;
                double height = HOVER_HEIGHT + HOVER_VARIANCE * (dice.fraction() * 2 - 1);
                double y = groundBelow(x, part(center, Y), z, 12) + height;
                return isSolid(x, y, z) || isSolid(x, y + runtime.body.height, z) ? NIL : location(x, y, z, 0, 0);
            }
        });
    }

    private void addMemory() {
        memory.set("get", new TwoArgFunction() {
            @Override
            public LuaValue call(LuaValue self, LuaValue name) {
                int slot = memorySlots.rawget(name).checkint();
                if (runtime.pet.deadlines[slot] <= runtime.tick) {
                    return NIL;
                }
                Object value = runtime.pet.memories[slot];
                return value instanceof Vec3 at ? point(4, at.x(), at.y(), at.z()) : (LuaValue) value;
            }
        });
        memory.set("contains", new TwoArgFunction() {
            @Override
            public LuaValue call(LuaValue self, LuaValue name) {
                return valueOf(runtime.pet.deadlines[memorySlots.rawget(name).checkint()] > runtime.tick);
            }
        });
        memory.set("forget", new TwoArgFunction() {
            @Override
            public LuaValue call(LuaValue self, LuaValue name) {
                runtime.pet.deadlines[memorySlots.rawget(name).checkint()] = 0;
                return NIL;
            }
        });
        memory.set("set", new LibFunction() {
            @Override
            public LuaValue call(LuaValue self, LuaValue name, LuaValue value) {
                return call(self, name, value, NIL);
            }

            @Override
            public Varargs invoke(Varargs args) {
                return call(args.arg1(), args.arg(2), args.arg(3), args.arg(4));
            }

            /** The workloads keep no numbers but integers, and no tables but positions. */
            @Override
            public LuaValue call(LuaValue self, LuaValue name, LuaValue value, LuaValue ticks) {
                int slot = memorySlots.rawget(name).checkint();
                runtime.pet.memories[slot] = value.istable() ? new Vec3(part(value, X), part(value, Y), part(value, Z))
                        : value.type() == TNUMBER ? valueOf(value.checkint()) : value;
                runtime.pet.deadlines[slot] = ticks.isnil() ? Integer.MAX_VALUE : runtime.tick + ticks.checkint();
                return NIL;
            }
        });
    }

    private double groundBelow(double x, double y, double z, int depth) {
        for (int down = 0; down <= depth; down++) {
            if (isSolid(x, y - down, z)) {
                return Math.floor(y) - down + 1;
            }
        }
        return y - depth;
    }

    private boolean isSolid(double x, double y, double z) {
        BlockPos cell = new BlockPos((int) Math.floor(x), (int) Math.floor(y), (int) Math.floor(z));
        return runtime.host.blocks().block(runtime.body.world, cell).top() > 0;
    }

    private static double part(LuaValue point, LuaValue axis) {
        return point.rawget(axis).checkdouble();
    }

    private LuaTable point(int size, double x, double y, double z) {
        LuaTable table = new LuaTable(0, size);
        table.rawset(X, valueOf(x));
        table.rawset(Y, valueOf(y));
        table.rawset(Z, valueOf(z));
        table.rawset(WORLD, worldName);
        return table;
    }

    LuaValue location(Position at) {
        return location(at.x(), at.y(), at.z(), at.yaw(), at.pitch());
    }

    private LuaValue location(double x, double y, double z, float yaw, float pitch) {
        LuaTable table = point(6, x, y, z);
        table.rawset(YAW, valueOf(yaw));
        table.rawset(PITCH, valueOf(pitch));
        return table;
    }
}
