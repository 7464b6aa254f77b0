package dev.petmind.bench;

import dev.petmind.bridge.host.BodyState;
import dev.petmind.bridge.host.Entities;
import dev.petmind.bridge.host.EntityInfo;
import dev.petmind.bridge.host.NearbyEntity;
import dev.petmind.bridge.host.PlayerInfo;
import dev.petmind.bridge.host.Position;
import dev.petmind.bridge.host.PotionInfo;
import dev.petmind.bridge.host.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** The players, the pets' bodies and some monsters, as entities that can be read and not changed. */
final class Creatures implements Entities {
    private static final List<String> MONSTERS = List.of("zombie", "skeleton", "creeper", "spider");
    /** The side of a square of the index, in blocks. */
    private static final int SQUARE = 16;
    private static final int HABIT_TICKS = 400;

    private final Map<UUID, EntityInfo> byId = new HashMap<>();
    private final Map<Long, List<NearbyEntity>> bySquare = new HashMap<>();

    /** Notes where everyone is. Players sneak or are hurt now and then, and monsters stand beside their rounds. */
    void update(List<PlayerInfo> players, Flock flock, long ticks) {
        byId.clear();
        bySquare.clear();
        for (int player = 0; player < players.size(); player++) {
            int habit = Math.floorMod(ticks + player * 37L, HABIT_TICKS);
            add(players.get(player).id(), "player", players.get(player).location(), habit > 340 ? 8 : 20, habit < 80);
            for (int monster = 0; monster < MONSTERS.size(); monster++) {
                Position passed = Workload.playerAt(player, monster * 300L + 100);
                add(new UUID(4, (long) player * MONSTERS.size() + monster), MONSTERS.get(monster),
                        new Position(0, passed.x() + 2, passed.y(), passed.z() + 2, 0, 0), 20, false);
            }
        }
        for (int slot = 0; slot < flock.slots(); slot++) {
            BodyState body = flock.body(slot);
            if (body != null) {
                add(flock.id(slot), "allay", new Position(0, body.x, body.y, body.z, body.yaw, body.pitch), 10, false);
            }
        }
    }

    private void add(UUID id, String kind, Position at, double health, boolean sneaking) {
        boolean enemy = MONSTERS.contains(kind);
        byId.put(id, new EntityInfo(id, kind, kind, at, 0.6, 1.8, 1.62, 1, health, 20, true, enemy, false,
                at.y() == Plain.GROUND, false, sneaking, false, null, null));
        bySquare.computeIfAbsent(key(square(at.x()), square(at.z())), key -> new ArrayList<>())
                .add(new NearbyEntity(id, kind, at.x(), at.y(), at.z(), 0.6, 1.8, true, enemy, false, false));
    }

    private static int square(double coordinate) {
        return (int) Math.floor(coordinate / SQUARE);
    }

    private static long key(int x, int z) {
        return x * 100_003L + z;
    }

    @Override
    public EntityInfo entity(UUID id) {
        return byId.get(id);
    }

    @Override
    public List<NearbyEntity> nearbyEntities(Position center, double radius) {
        List<NearbyEntity> near = new ArrayList<>();
        for (int x = square(center.x() - radius); x <= square(center.x() + radius); x++) {
            for (int z = square(center.z() - radius); z <= square(center.z() + radius); z++) {
                for (NearbyEntity entity : bySquare.getOrDefault(key(x, z), List.of())) {
                    if (Math.abs(entity.x() - center.x()) <= radius && Math.abs(entity.y() - center.y()) <= radius
                            && Math.abs(entity.z() - center.z()) <= radius) {
                        near.add(entity);
                    }
                }
            }
        }
        return near;
    }

    @Override
    public List<NearbyEntity> nearbyEnemies(Position center, double radius) {
        List<NearbyEntity> near = nearbyEntities(center, radius);
        near.removeIf(entity -> !entity.enemy());
        return near;
    }

    @Override
    public boolean isNameTagged(UUID id) {
        return false;
    }

    @Override
    public PotionInfo potion(UUID id, String effect) {
        return null;
    }

    @Override
    public boolean damage(UUID id, double amount, UUID cause) {
        throw World.unused("damage");
    }

    @Override
    public boolean askToHarm(UUID id, UUID cause) {
        throw World.unused("askToHarm");
    }

    @Override
    public boolean heal(UUID id, double heal) {
        throw World.unused("heal");
    }

    @Override
    public boolean push(UUID id, Vec3 push) {
        throw World.unused("push");
    }

    @Override
    public boolean addPotion(UUID id, String effect, PotionInfo potion, boolean particles) {
        throw World.unused("addPotion");
    }

    @Override
    public boolean removePotion(UUID id, String effect) {
        throw World.unused("removePotion");
    }
}
