package dev.petmind.bridge;

import dev.petmind.bridge.host.Blocks;
import dev.petmind.bridge.host.Bodies;
import dev.petmind.bridge.host.Bodies.BodySpec;
import dev.petmind.bridge.host.Entities;
import dev.petmind.bridge.host.Host;
import dev.petmind.bridge.host.Place;
import dev.petmind.bridge.host.Platform;
import dev.petmind.bridge.host.Platform.Catalog;
import dev.petmind.bridge.host.Players;
import java.util.UUID;

/** Turns each upcall into a call of the host. */
final class Dispatcher {
    private static final Upcall[] UPCALLS = Upcall.values();

    private final Blocks blocks;
    private final Bodies bodies;
    private final Entities entities;
    private final Players players;
    private final Platform platform;
    private final Frames frames;

    Dispatcher(Host host, Frames frames) {
        blocks = host.blocks();
        bodies = host.bodies();
        entities = host.entities();
        players = host.players();
        platform = host.platform();
        this.frames = frames;
    }

    /** Reads one request and writes its answer. Java evaluates arguments from left to right, as they were sent. */
    void dispatch(Wire in, Wire out) {
        Upcall upcall = UPCALLS[in.getByte()];
        switch (upcall) {
            case WORLD_NAME -> out.putOptional(blocks.worldName(in.getInt()), Encode::worldName);
            case BLOCK -> out.putOptional(blocks.block(in.getInt(), Decode.cell(in)), Encode::block);
            case SHAPE -> out.putOptional(blocks.shape(in.getInt()), Encode::boxes);
            case BLOCK_NAME -> out.putString(blocks.blockName(in.getShort()));
            case SECTION -> out.putOptional(blocks.section(in.getInt(), Decode.cell(in)), Encode::section);
            case CAMPFIRES -> out.putOptional(blocks.campfires(in.getInt(), in.getInt(), in.getInt()), Encode::cells);
            case SURFACE -> out.putOptional(blocks.surface(in.getInt(), in.getInt(), in.getInt()), Wire::putInt);
            case CLIMATE -> out.putOptional(blocks.climate(in.getInt(), Decode.cell(in)), Encode::climate);
            case CHUNK_TICKS -> out.putFlag(blocks.chunkTicks(in.getInt(), in.getInt(), in.getInt()));
            case GROW -> out.putFlag(blocks.grow(in.getInt(), Decode.cell(in)));
            case PARTICLES -> blocks.particles(Decode.place(in), in.getString(), in.getInt(), Decode.vec(in));
            case SOUND -> blocks.sound(Decode.place(in), in.getString(), in.getFloat(), in.getFloat());

            case SPAWN -> spawn(in.getInt(), Decode.bodySpec(in), out);
            case REMOVE -> bodies.remove(in.getInt());
            case TELEPORT -> teleport(in.getInt(), Decode.place(in), out);
            case SET_NAME -> bodies.setName(in.getInt(), in.getOptional(Decode::text));
            case SET_SCALE -> bodies.setScale(in.getInt(), in.getDouble());
            case SET_OUTLINE -> bodies.setOutline(in.getInt(), in.getFlag());
            case SET_LIGHT -> bodies.setLight(in.getInt(), in.getOptional(Wire::getByte));
            case SET_GRAVITY -> bodies.setGravity(in.getInt(), in.getFlag());
            case SET_SILENT -> bodies.setSilent(in.getInt(), in.getFlag());
            case SWING -> bodies.swing(in.getInt());
            case SET_PROTECTION -> bodies.setProtection(in.getInt(), Decode.protection(in));
            case ANIMATE -> out.putOptional(bodies.animate(in.getInt(), in.getString(), in.getFlag()), Wire::putInt);
            case STOP_ANIMATION -> bodies.stopAnimation(in.getInt());
            case HAS_BONE -> out.putFlag(bodies.hasBone(in.getInt(), in.getString()));

            case ENTITY -> out.putOptional(entities.entity(in.getId()), Encode::entity);
            case ENTITIES_NEAR -> out.putList(entities.near(Decode.place(in), in.getDouble()), Encode::entity);
            case POTION -> out.putOptional(entities.potion(in.getId(), in.getString()), Encode::dose);
            case DAMAGE -> out.putFlag(entities.damage(in.getId(), in.getDouble(), Decode.optionalId(in)));
            case ASK_TO_HARM -> out.putFlag(entities.askToHarm(in.getId(), Decode.optionalId(in)));
            case HEAL -> out.putFlag(entities.heal(in.getId(), in.getDouble()));
            case PUSH -> out.putFlag(entities.push(in.getId(), Decode.vec(in)));
            case ADD_POTION ->
                    out.putFlag(entities.addPotion(in.getId(), in.getString(), Decode.dose(in), in.getFlag()));
            case REMOVE_POTION -> out.putFlag(entities.removePotion(in.getId(), in.getString()));

            case KNOWN_PLAYER -> out.putOptional(players.knownPlayer(in.getString()), Wire::putId);
            case HAS_PERMISSION -> out.putFlag(players.hasPermission(Decode.optionalId(in), in.getString()));
            case IS_DENIED -> out.putFlag(players.isDenied(in.getId(), in.getString()));
            case PERMISSIONS_UNDER -> Encode.strings(out, players.permissionsUnder(in.getId(), in.getString()));
            case HELD_ITEM -> out.putOptional(players.heldItem(in.getId()), Encode::stack);
            case COUNT_ITEMS -> out.putInt(players.countItems(in.getId(), in.getString()));
            case TAKE_HELD -> out.putFlag(players.takeHeld(in.getId(), in.getString()));
            case PLAYER_DATA -> out.putOptional(players.playerData(in.getId(), in.getString()), Wire::putString);
            case TELL -> players.tell(Decode.optionalId(in), Decode.text(in));
            case ACTION_BAR -> players.actionBar(in.getId(), Decode.text(in));
            case SHOW_MENU -> players.showMenu(in.getId(), in.getOptional(Decode::menu));

            case LOG -> platform.log(in.getFlag(), in.getString());
            case NAMES -> Encode.strings(out, platform.names(Catalog.values()[in.getByte()]));
            case ANNOUNCE_SPAWN ->
                    out.putFlag(platform.announceSpawn(Decode.pet(in), Decode.optionalId(in), Decode.place(in)));
            case ANNOUNCE_TAME -> out.putFlag(platform.announceTame(Decode.pet(in), in.getId(), in.getId()));
            case ANNOUNCE_RELOAD -> platform.announceReload();
            default -> throw new IllegalStateException("no handler for " + upcall);
        }
    }

    private void spawn(int slot, BodySpec spec, Wire out) {
        UUID entity = bodies.spawn(slot, spec);
        out.putOptional(entity, Wire::putId);
        try {
            if (entity != null) {
                frames.writeBody(out, slot);
            }
        } catch (RuntimeException | LinkageError failure) {
            // The engine will hear that there is no body, and so would never remove this one.
            bodies.remove(slot);
            throw failure;
        }
    }

    private void teleport(int slot, Place to, Wire out) {
        boolean moved = bodies.teleport(slot, to);
        out.putFlag(moved);
        if (moved) {
            frames.writeBody(out, slot);
        }
    }
}
