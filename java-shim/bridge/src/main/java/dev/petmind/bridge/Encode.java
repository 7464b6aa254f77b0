package dev.petmind.bridge;

import dev.petmind.bridge.host.Blocks.BlockFacts;
import dev.petmind.bridge.host.Blocks.Box;
import dev.petmind.bridge.host.Blocks.Cell;
import dev.petmind.bridge.host.Blocks.Climate;
import dev.petmind.bridge.host.Blocks.WorldFacts;
import dev.petmind.bridge.host.Blocks.WorldName;
import dev.petmind.bridge.host.Bodies.BodyState;
import dev.petmind.bridge.host.Entities.Dose;
import dev.petmind.bridge.host.Entities.EntityFacts;
import dev.petmind.bridge.host.Place;
import dev.petmind.bridge.host.Players.PlayerFacts;
import dev.petmind.bridge.host.Stack;
import java.nio.ByteBuffer;
import java.util.List;

/** Writes what the engine receives, field by field in the order of {@code protocol.rs}. */
final class Encode {
    private static final int BODY_BYTES = 96;

    private Encode() {}

    static void strings(Wire out, List<String> strings) {
        out.putList(strings, Wire::putString);
    }

    static void place(Wire out, Place at) {
        out.putInt(at.world()).putDouble(at.x()).putDouble(at.y()).putDouble(at.z());
        out.putFloat(at.yaw()).putFloat(at.pitch());
    }

    static void world(Wire out, WorldFacts world) {
        out.putInt(world.id()).putByte(world.dimension().ordinal()).putLong(world.fullTime());
        out.putFlag(world.storm()).putFlag(world.mobSpawning()).putInt(world.minY()).putInt(world.maxY());
    }

    static void worldName(Wire out, WorldName world) {
        out.putString(world.name()).putId(world.uuid());
    }

    static void block(Wire out, BlockFacts block) {
        out.putShort(block.kind()).putFloat(block.bottom()).putFloat(block.top());
        out.putFlag(block.waterlogged()).putFlag(block.lit()).putFlag(block.canGrow());
        out.putOptional(block.shape(), Wire::putInt);
    }

    static void boxes(Wire out, List<Box> boxes) {
        out.putList(boxes, (wire, box) -> wire.putDouble(box.minX()).putDouble(box.minY()).putDouble(box.minZ())
                .putDouble(box.maxX()).putDouble(box.maxY()).putDouble(box.maxZ()));
    }

    static void section(Wire out, short[] kinds) {
        out.putInt(kinds.length);
        for (short kind : kinds) {
            out.putShort(kind);
        }
    }

    static void cells(Wire out, List<Cell> cells) {
        out.putList(cells, (wire, cell) -> wire.putInt(cell.x()).putInt(cell.y()).putInt(cell.z()));
    }

    static void climate(Wire out, Climate climate) {
        out.putString(climate.biome()).putDouble(climate.temperature()).putByte(climate.light());
    }

    /** Written for every pet in every tick, so it asks for room only once. */
    static void body(Wire out, BodyState body) {
        ByteBuffer buffer = out.room(BODY_BYTES);
        int at = buffer.position();
        buffer.putInt(at, body.world).putDouble(at + 4, body.x).putDouble(at + 12, body.y).putDouble(at + 20, body.z);
        buffer.putFloat(at + 28, body.yaw).putFloat(at + 32, body.pitch);
        buffer.putDouble(at + 36, body.velocityX).putDouble(at + 44, body.velocityY).putDouble(at + 52, body.velocityZ);
        buffer.putDouble(at + 60, body.width).putDouble(at + 68, body.height);
        buffer.putDouble(at + 76, body.baseSpeed).putDouble(at + 84, body.health);
        buffer.put(at + 92, flag(body.onGround)).put(at + 93, flag(body.inWater));
        buffer.put(at + 94, flag(body.ticking)).put(at + 95, flag(body.modelled));
        buffer.position(at + BODY_BYTES);
    }

    private static byte flag(boolean value) {
        return (byte) (value ? 1 : 0);
    }

    static void player(Wire out, PlayerFacts player) {
        place(out.putId(player.id()), player.at());
        out.putDouble(player.height()).putDouble(player.eyeHeight()).putByte(player.mode().ordinal());
        out.putFlag(player.dead()).putFlag(player.vanished());
    }

    static void stack(Wire out, Stack stack) {
        out.putString(stack.kind()).putInt(stack.amount()).putOptional(stack.name(), Wire::putString);
    }

    static void dose(Wire out, Dose dose) {
        out.putInt(dose.ticks()).putByte(dose.amplifier());
    }

    static void entity(Wire out, EntityFacts entity) {
        place(out.putId(entity.id()).putString(entity.kind()).putString(entity.name()), entity.at());
        out.putDouble(entity.width()).putDouble(entity.height()).putDouble(entity.eyeHeight());
        out.putDouble(entity.scale()).putDouble(entity.health()).putDouble(entity.maxHealth());
        out.putFlag(entity.living()).putFlag(entity.enemy()).putFlag(entity.dead()).putFlag(entity.onGround());
        out.putFlag(entity.flying()).putFlag(entity.sneaking()).putFlag(entity.op());
        out.putOptional(entity.tamer(), Wire::putId).putOptional(entity.item(), Encode::stack);
    }
}
