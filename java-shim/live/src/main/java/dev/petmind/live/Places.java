package dev.petmind.live;

import dev.petmind.bridge.host.Position;
import net.minestom.server.coordinate.Point;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Entity;

/** Between Minestom's positions and the engine's. */
final class Places {
    /** The number of the only world. */
    static final int WORLD = 0;

    private Places() {}

    static Pos pos(Position at) {
        return new Pos(at.x(), at.y(), at.z(), at.yaw(), at.pitch());
    }

    static Position corner(Point block) {
        return new Position(WORLD, block.blockX(), block.blockY(), block.blockZ(), 0, 0);
    }

    static Position of(Entity entity) {
        Pos at = entity.getPosition();
        return new Position(WORLD, at.x(), at.y(), at.z(), at.yaw(), at.pitch());
    }
}
