// Generated from the engine's world interface by `cargo xtask bridge`. Do not edit.
package dev.petmind.bridge;

import dev.petmind.bridge.host.BlockPos;
import dev.petmind.bridge.host.BodySpec;
import dev.petmind.bridge.host.IncidentKind;
import dev.petmind.bridge.host.LogLevel;
import dev.petmind.bridge.host.MemorySummary;
import dev.petmind.bridge.host.Menu;
import dev.petmind.bridge.host.MenuItem;
import dev.petmind.bridge.host.Overview;
import dev.petmind.bridge.host.Page;
import dev.petmind.bridge.host.PetSummary;
import dev.petmind.bridge.host.Position;
import dev.petmind.bridge.host.PotionInfo;
import dev.petmind.bridge.host.ProjectileKind;
import dev.petmind.bridge.host.Protection;
import dev.petmind.bridge.host.RegionFlag;
import dev.petmind.bridge.host.RegistryKind;
import dev.petmind.bridge.host.Shot;
import dev.petmind.bridge.host.Span;
import dev.petmind.bridge.host.Vec3;

/** Reads what the engine sends. */
final class Decode {
    static BodySpec bodySpec(Wire in) {
        return new BodySpec(in.getId(), in.getString(), Decode.position(in), in.getString(), in.getOptional(in1 ->
                in1.getList(Decode::span)), in.getDouble(), in.getDouble(), in.getDouble(), in.getFlag(),
                Decode.protection(in));
    }

    static Vec3 vec3(Wire in) {
        return new Vec3(in.getDouble(), in.getDouble(), in.getDouble());
    }

    static BlockPos blockPos(Wire in) {
        return new BlockPos(in.getInt(), in.getInt(), in.getInt());
    }

    static IncidentKind incidentKind(Wire in) {
        return IncidentKind.values()[in.getByte()];
    }

    static LogLevel logLevel(Wire in) {
        return LogLevel.values()[in.getByte()];
    }

    static Position position(Wire in) {
        return new Position(in.getInt(), in.getDouble(), in.getDouble(), in.getDouble(), in.getFloat(), in.getFloat());
    }

    static MemorySummary memorySummary(Wire in) {
        return new MemorySummary(in.getString(), in.getString());
    }

    static Menu menu(Wire in) {
        return new Menu(in.getList(Decode::span), in.getByte(), in.getList(Decode::menuItem));
    }

    static MenuItem menuItem(Wire in) {
        return new MenuItem(in.getByte(), in.getString(), in.getList(Decode::span), in.getList(in1 ->
                in1.getList(Decode::span)), in.getFlag());
    }

    static Overview overview(Wire in) {
        return new Overview(in.getList(Decode::petSummary), in.getOptional(Wire::getInt), in.getOptional(Wire::getInt));
    }

    static Page page(Wire in) {
        return new Page(in.getList(in1 -> in1.getList(Decode::span)));
    }

    static PetSummary petSummary(Wire in) {
        return new PetSummary(in.getId(), in.getString(), in.getString(), in.getString(),
                in.getOptional(Wire::getString), in.getOptional(Wire::getString), in.getFlag(), in.getFlag(),
                in.getFlag(), in.getOptional(Wire::getId), in.getDouble(), in.getDouble(),
                in.getList(Decode::memorySummary));
    }

    static PotionInfo potionInfo(Wire in) {
        return new PotionInfo(in.getInt(), in.getByte());
    }

    static ProjectileKind projectileKind(Wire in) {
        return ProjectileKind.values()[in.getByte()];
    }

    static Protection protection(Wire in) {
        return new Protection(in.getFlag(), in.getFlag(), in.getFlag());
    }

    static RegionFlag regionFlag(Wire in) {
        return RegionFlag.values()[in.getByte()];
    }

    static RegistryKind registryKind(Wire in) {
        return RegistryKind.values()[in.getByte()];
    }

    static Shot shot(Wire in) {
        return new Shot(Decode.projectileKind(in), in.getInt(), in.getId(), Decode.position(in), in.getDouble(),
                in.getDouble(), in.getDouble());
    }

    static Span span(Wire in) {
        return new Span(in.getString(), in.getOptional(Wire::getInt), in.getFlag(), in.getFlag(), in.getFlag(),
                in.getFlag(), in.getFlag(), in.getOptional(Wire::getString));
    }

    private Decode() {}
}
