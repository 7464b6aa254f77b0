// Generated from the engine's world interface by `cargo xtask bridge`. Do not edit.
package dev.petmind.bridge;

import dev.petmind.bridge.host.BlockInfo;
import dev.petmind.bridge.host.BlockPos;
import dev.petmind.bridge.host.BodyState;
import dev.petmind.bridge.host.Box;
import dev.petmind.bridge.host.Climate;
import dev.petmind.bridge.host.DroppedItem;
import dev.petmind.bridge.host.EntityInfo;
import dev.petmind.bridge.host.Environment;
import dev.petmind.bridge.host.Incident;
import dev.petmind.bridge.host.IncidentKind;
import dev.petmind.bridge.host.ItemInfo;
import dev.petmind.bridge.host.LoadedChunk;
import dev.petmind.bridge.host.MenuClick;
import dev.petmind.bridge.host.NearbyEntity;
import dev.petmind.bridge.host.PlayerInfo;
import dev.petmind.bridge.host.PlayerMode;
import dev.petmind.bridge.host.Position;
import dev.petmind.bridge.host.PotionInfo;
import dev.petmind.bridge.host.Reins;
import dev.petmind.bridge.host.ShotState;
import dev.petmind.bridge.host.Vec3;
import dev.petmind.bridge.host.WorldName;
import dev.petmind.bridge.host.WorldState;
import java.nio.ByteBuffer;

/** Writes what the engine receives. */
final class Encode {
    static void bodyState(Wire out, BodyState value) {
        ByteBuffer buffer = out.room(96);
        int at = buffer.position();
        buffer.putInt(at + 0, value.world);
        buffer.putDouble(at + 4, value.x);
        buffer.putDouble(at + 12, value.y);
        buffer.putDouble(at + 20, value.z);
        buffer.putFloat(at + 28, value.yaw);
        buffer.putFloat(at + 32, value.pitch);
        buffer.putDouble(at + 36, value.velocityX);
        buffer.putDouble(at + 44, value.velocityY);
        buffer.putDouble(at + 52, value.velocityZ);
        buffer.putDouble(at + 60, value.width);
        buffer.putDouble(at + 68, value.height);
        buffer.putDouble(at + 76, value.baseSpeed);
        buffer.putDouble(at + 84, value.health);
        buffer.put(at + 92, (byte) (value.onGround ? 1 : 0));
        buffer.put(at + 93, (byte) (value.inWater ? 1 : 0));
        buffer.put(at + 94, (byte) (value.ticking ? 1 : 0));
        buffer.put(at + 95, (byte) (value.modelled ? 1 : 0));
        buffer.position(at + 96);
    }

    static void box(Wire out, Box value) {
        out.putDouble(value.minX());
        out.putDouble(value.minY());
        out.putDouble(value.minZ());
        out.putDouble(value.maxX());
        out.putDouble(value.maxY());
        out.putDouble(value.maxZ());
    }

    static void climate(Wire out, Climate value) {
        out.putString(value.biome());
        out.putDouble(value.temperature());
        out.putByte(value.light());
    }

    static void vec3(Wire out, Vec3 value) {
        out.putDouble(value.x());
        out.putDouble(value.y());
        out.putDouble(value.z());
    }

    static void droppedItem(Wire out, DroppedItem value) {
        Encode.position(out, value.location());
        out.putOptional(value.thrower(), Wire::putId);
        out.putOptional(value.reservedFor(), Wire::putId);
        out.putFlag(value.collectable());
        out.putFlag(value.carried());
    }

    static void entityInfo(Wire out, EntityInfo value) {
        out.putId(value.id());
        out.putString(value.kind());
        out.putString(value.name());
        Encode.position(out, value.location());
        out.putDouble(value.width());
        out.putDouble(value.height());
        out.putDouble(value.eyeHeight());
        out.putDouble(value.scale());
        out.putDouble(value.health());
        out.putDouble(value.maxHealth());
        out.putFlag(value.living());
        out.putFlag(value.enemy());
        out.putFlag(value.dead());
        out.putFlag(value.onGround());
        out.putFlag(value.flying());
        out.putFlag(value.sneaking());
        out.putFlag(value.op());
        out.putOptional(value.tamer(), Wire::putId);
        out.putOptional(value.item(), Encode::itemInfo);
    }

    static void environment(Wire out, Environment value) {
        out.putByte(value.ordinal());
    }

    static void playerMode(Wire out, PlayerMode value) {
        out.putByte(value.ordinal());
    }

    static void blockPos(Wire out, BlockPos value) {
        out.putInt(value.x());
        out.putInt(value.y());
        out.putInt(value.z());
    }

    static void incident(Wire out, Incident value) {
        Encode.incidentKind(out, value.kind());
        out.putInt(value.after());
        out.putOptional(value.actor(), Wire::putId);
        out.putOptional(value.subject(), Wire::putId);
        out.putString(value.name());
        out.putDouble(value.amount());
        out.putOptional(value.place(), Encode::position);
    }

    static void incidentKind(Wire out, IncidentKind value) {
        out.putByte(value.ordinal());
    }

    static void itemInfo(Wire out, ItemInfo value) {
        out.putString(value.kind());
        out.putInt(value.amount());
        out.putOptional(value.name(), Wire::putString);
    }

    static void loadedChunk(Wire out, LoadedChunk value) {
        out.putInt(value.world());
        out.putInt(value.chunkX());
        out.putInt(value.chunkZ());
        out.putFlag(value.fresh());
    }

    static void position(Wire out, Position value) {
        out.putInt(value.world());
        out.putDouble(value.x());
        out.putDouble(value.y());
        out.putDouble(value.z());
        out.putFloat(value.yaw());
        out.putFloat(value.pitch());
    }

    static void menuClick(Wire out, MenuClick value) {
        out.putByte(value.ordinal());
    }

    static void nearbyEntity(Wire out, NearbyEntity value) {
        out.putId(value.id());
        out.putString(value.kind());
        out.putDouble(value.x());
        out.putDouble(value.y());
        out.putDouble(value.z());
        out.putDouble(value.width());
        out.putDouble(value.height());
        out.putFlag(value.living());
        out.putFlag(value.enemy());
        out.putFlag(value.dead());
        out.putFlag(value.item());
    }

    static void playerInfo(Wire out, PlayerInfo value) {
        out.putId(value.id());
        Encode.position(out, value.location());
        out.putDouble(value.height());
        out.putDouble(value.eyeHeight());
        Encode.playerMode(out, value.gameMode());
        out.putFlag(value.dead());
        out.putFlag(value.vanished());
    }

    static void potionInfo(Wire out, PotionInfo value) {
        out.putInt(value.ticks());
        out.putByte(value.amplifier());
    }

    static void reins(Wire out, Reins value) {
        out.putId(value.rider());
        out.putDouble(value.forward());
        out.putDouble(value.strafe());
        out.putFlag(value.jump());
    }

    static void blockInfo(Wire out, BlockInfo value) {
        out.putShort(value.kind());
        out.putFloat(value.bottom());
        out.putFloat(value.top());
        out.putFlag(value.waterlogged());
        out.putFlag(value.lit());
        out.putFlag(value.canGrow());
        out.putOptional(value.shape(), Wire::putInt);
    }

    static void shotState(Wire out, ShotState value) {
        out.putByte(value.ordinal());
    }

    static void worldName(Wire out, WorldName value) {
        out.putString(value.name());
        out.putId(value.uuid());
    }

    static void worldState(Wire out, WorldState value) {
        out.putInt(value.id());
        Encode.environment(out, value.environment());
        out.putLong(value.fullTime());
        out.putFlag(value.storm());
        out.putFlag(value.mobSpawning());
        out.putInt(value.minY());
        out.putInt(value.maxY());
    }

    private Encode() {}
}
