// Generated from the engine's world interface by `cargo xtask bridge`. Do not edit.
package dev.petmind.bridge;

import dev.petmind.bridge.host.Blocks;
import dev.petmind.bridge.host.Bodies;
import dev.petmind.bridge.host.Entities;
import dev.petmind.bridge.host.Host;
import dev.petmind.bridge.host.Platform;
import dev.petmind.bridge.host.Players;

/** Turns each upcall into a call of the host. */
final class Dispatcher {
    private final Blocks blocks;
    private final Bodies bodies;
    private final Entities entities;
    private final Platform platform;
    private final Players players;
    private final Frames frames;

    Dispatcher(Host host, Frames frames) {
        blocks = host.blocks();
        bodies = host.bodies();
        entities = host.entities();
        platform = host.platform();
        players = host.players();
        this.frames = frames;
    }

    /** Reads one request and writes its answer. Java evaluates arguments from left to right, as they were sent. */
    void dispatch(Wire in, Wire out) {
        int upcall = in.getShort();
        switch (upcall / 100) {
            case 0 -> frames.writeBody(out, in.getInt());
            case 1 -> blocks(upcall, in, out);
            case 2 -> bodies(upcall, in, out);
            case 3 -> entities(upcall, in, out);
            case 4 -> platform(upcall, in, out);
            case 5 -> players(upcall, in, out);
            default -> throw new IllegalStateException("no upcall " + upcall);
        }
    }

    private void blocks(int upcall, Wire in, Wire out) {
        switch (upcall) {
            case 100 -> out.putOptional(blocks.worldName(in.getInt()), Encode::worldName);
            case 101 -> out.putOptional(blocks.block(in.getInt(), Decode.blockPos(in)), Encode::blockInfo);
            case 102 -> out.putList(blocks.blockColumn(in.getInt(), Decode.blockPos(in), in.getByte()),
                    Encode::blockInfo);
            case 103 -> out.putFlag(blocks.isAir(in.getInt(), Decode.blockPos(in), Decode.blockPos(in)));
            case 104 -> out.putOptional(blocks.shape(in.getInt()), (out1, value1) -> out1.putList(value1, Encode::box));
            case 105 -> out.putString(blocks.blockName(in.getShort()));
            case 106 -> out.putOptional(blocks.section(in.getInt(), Decode.blockPos(in)), Wire::putShorts);
            case 107 -> out.putOptional(blocks.campfires(in.getInt(), in.getInt(), in.getInt()), (out1, value1) ->
                    out1.putList(value1, Encode::blockPos));
            case 108 -> out.putOptional(blocks.surface(in.getInt(), in.getInt(), in.getInt()), Wire::putInt);
            case 109 -> out.putOptional(blocks.climate(in.getInt(), Decode.blockPos(in)), Encode::climate);
            case 110 -> out.putFlag(blocks.chunkTicks(in.getInt(), in.getInt(), in.getInt()));
            case 111 -> out.putOptional(blocks.border(in.getInt()), Encode::box);
            case 112 -> out.putFlag(blocks.grow(in.getInt(), Decode.blockPos(in)));
            case 113 -> blocks.particles(Decode.position(in), in.getString(), in.getInt(), Decode.vec3(in));
            case 114 -> blocks.sound(Decode.position(in), in.getString(), in.getFloat(), in.getFloat());
            case 115 -> out.putOptional(blocks.stepSound(in.getInt(), Decode.blockPos(in)), Wire::putString);
            case 116 -> blocks.watchChunks(in.getFlag());
            case 117 -> out.putList(blocks.takeLoadedChunks(), Encode::loadedChunk);
            case 118 -> out.putOptional(blocks.chunkData(in.getInt(), in.getInt(), in.getInt(), in.getString()),
                    Wire::putString);
            case 119 -> out.putFlag(blocks.setChunkData(in.getInt(), in.getInt(), in.getInt(), in.getString(),
                    in.getString()));
            default -> throw new IllegalStateException("no upcall " + upcall);
        }
    }

    private void bodies(int upcall, Wire in, Wire out) {
        switch (upcall) {
            case 200 -> out.putOptional(bodies.spawn(in.getInt(), Decode.bodySpec(in)), Wire::putId);
            case 201 -> bodies.remove(in.getInt());
            case 202 -> out.putFlag(bodies.teleport(in.getInt(), Decode.position(in)));
            case 203 -> bodies.setName(in.getInt(), in.getOptional(in1 -> in1.getList(Decode::span)));
            case 204 -> bodies.setScale(in.getInt(), in.getDouble());
            case 205 -> bodies.setOutline(in.getInt(), in.getFlag());
            case 206 -> bodies.setLight(in.getInt(), in.getOptional(Wire::getByte));
            case 207 -> bodies.setGravity(in.getInt(), in.getFlag());
            case 208 -> bodies.setSilent(in.getInt(), in.getFlag());
            case 209 -> bodies.swing(in.getInt());
            case 210 -> bodies.setProtection(in.getInt(), Decode.protection(in));
            case 211 -> bodies.setMaxHealth(in.getInt(), in.getDouble());
            case 212 -> out.putFlag(bodies.mount(in.getInt(), in.getId()));
            case 213 -> out.putOptional(bodies.reins(in.getInt()), Encode::reins);
            case 214 -> bodies.dismount(in.getInt());
            case 215 -> out.putFlag(bodies.mayCarry(in.getInt(), Decode.vec3(in)));
            case 216 -> bodies.setLanding(in.getInt(), Decode.position(in));
            case 217 -> out.putOptional(bodies.animate(in.getInt(), in.getString(), in.getFlag()), Wire::putInt);
            case 218 -> bodies.stopAnimation(in.getInt());
            case 219 -> out.putFlag(bodies.hasBone(in.getInt(), in.getString()));
            case 220 -> out.putFlag(bodies.hasAnimation(in.getInt(), in.getString()));
            case 221 -> out.putFlag(bodies.setBoneHidden(in.getInt(), in.getString(), in.getFlag()));
            default -> throw new IllegalStateException("no upcall " + upcall);
        }
    }

    private void entities(int upcall, Wire in, Wire out) {
        switch (upcall) {
            case 300 -> out.putOptional(entities.entity(in.getId()), Encode::entityInfo);
            case 301 -> out.putList(entities.nearbyEntities(Decode.position(in), in.getDouble()), Encode::nearbyEntity);
            case 302 -> out.putList(entities.nearbyEnemies(Decode.position(in), in.getDouble()), Encode::nearbyEntity);
            case 303 -> out.putOptional(entities.velocity(in.getId()), Encode::vec3);
            case 304 -> out.putFlag(entities.isNameTagged(in.getId()));
            case 305 -> out.putOptional(entities.potion(in.getId(), in.getString()), Encode::potionInfo);
            case 306 -> out.putFlag(entities.damage(in.getId(), in.getDouble(), in.getOptional(Wire::getId)));
            case 307 -> out.putFlag(entities.askToHarm(in.getId(), in.getOptional(Wire::getId)));
            case 308 -> out.putFlag(entities.heal(in.getId(), in.getDouble()));
            case 309 -> out.putFlag(entities.push(in.getId(), Decode.vec3(in)));
            case 310 -> out.putFlag(entities.addPotion(in.getId(), in.getString(), Decode.potionInfo(in),
                    in.getFlag()));
            case 311 -> out.putFlag(entities.removePotion(in.getId(), in.getString()));
            case 312 -> out.putFlag(entities.freeze(in.getId(), in.getInt()));
            case 313 -> out.putFlag(entities.isPlainItem(in.getId()));
            case 314 -> out.putFlag(entities.consumeItem(in.getId()));
            case 315 -> out.putOptional(entities.droppedItem(in.getId()), Encode::droppedItem);
            case 316 -> out.putFlag(entities.askToPickUp(in.getId(), in.getInt()));
            case 317 -> entities.setCarrier(in.getId(), in.getOptional(Wire::getInt));
            case 318 -> entities.setItemVelocity(in.getId(), Decode.vec3(in));
            case 319 -> out.putFlag(entities.teleportItem(in.getId(), Decode.position(in)));
            case 320 -> out.putFlag(entities.dropGift(in.getId(), in.getString(), in.getInt(), Decode.position(in)));
            case 321 -> out.putOptional(entities.launch(Decode.shot(in)), Wire::putId);
            case 322 -> Encode.shotState(out, entities.shotState(in.getId()));
            case 323 -> entities.endShot(in.getId());
            default -> throw new IllegalStateException("no upcall " + upcall);
        }
    }

    private void platform(int upcall, Wire in, Wire out) {
        switch (upcall) {
            case 400 -> platform.log(Decode.logLevel(in), in.getString());
            case 401 -> out.putList(platform.recentWarnings(), Wire::putString);
            case 402 -> out.putList(platform.versions(), Wire::putString);
            case 403 -> out.putList(platform.names(Decode.registryKind(in)), Wire::putString);
            case 404 -> out.putList(platform.sounds(), Wire::putString);
            case 405 -> out.putList(platform.particlesWithData(), Wire::putString);
            case 406 -> out.putFlag(platform.hasRegions());
            case 407 -> out.putFlag(platform.regionDenies(Decode.regionFlag(in), Decode.position(in),
                    in.getOptional(Wire::getId)));
            case 408 -> platform.waiveMobSpawning(in.getId());
            case 409 -> out.putFlag(platform.announceSpawn(in.getId(), in.getString(), in.getString(),
                    in.getOptional(Wire::getId), Decode.position(in)));
            case 410 -> out.putFlag(platform.announceTame(in.getId(), in.getString(), in.getString(), in.getId(),
                    in.getId()));
            case 411 -> out.putFlag(platform.announceReloaded());
            case 412 -> out.putFlag(platform.announceMount(in.getId(), in.getString(), in.getString(), in.getId(),
                    in.getId()));
            case 413 -> out.putFlag(platform.reportNaming(in.getId(), in.getString(), in.getString(), in.getId(),
                    in.getString()));
            case 414 -> out.putFlag(platform.reportRelease(in.getId(), in.getString(), in.getString(), in.getId()));
            case 415 -> out.putFlag(platform.reportDeath(in.getId(), in.getString(), in.getString(),
                    in.getOptional(Wire::getId), Decode.position(in), in.getFlag()));
            case 416 -> platform.showOverview(in.getId(), in.getOptional(Decode::overview));
            case 417 -> platform.confirmGift(in.getId(), in.getId());
            case 418 -> platform.listen(in.getList(Decode::incidentKind));
            case 419 -> out.putList(platform.takeIncidents(), Encode::incident);
            default -> throw new IllegalStateException("no upcall " + upcall);
        }
    }

    private void players(int upcall, Wire in, Wire out) {
        switch (upcall) {
            case 500 -> out.putOptional(players.knownPlayer(in.getString()), Wire::putId);
            case 501 -> out.putFlag(players.hasPermission(in.getOptional(Wire::getId), in.getString()));
            case 502 -> out.putFlag(players.isDenied(in.getId(), in.getString()));
            case 503 -> out.putList(players.permissionsUnder(in.getId(), in.getString()), Wire::putString);
            case 504 -> out.putOptional(players.locale(in.getId()), Wire::putString);
            case 505 -> out.putOptional(players.heldItem(in.getId()), Encode::itemInfo);
            case 506 -> out.putInt(players.countItems(in.getId(), in.getString()));
            case 507 -> out.putFlag(players.takeHeld(in.getId(), in.getString()));
            case 508 -> out.putOptional(players.playerData(in.getId(), in.getString()), Wire::putString);
            case 509 -> out.putFlag(players.setDown(in.getId(), Decode.position(in)));
            case 510 -> players.tell(in.getOptional(Wire::getId), in.getList(Decode::span));
            case 511 -> players.actionBar(in.getId(), in.getList(Decode::span));
            case 512 -> players.showMenu(in.getId(), in.getOptional(Decode::menu));
            case 513 -> players.showMenuWithModels(in.getId(), Decode.menu(in), in.getList(in1 ->
                    in1.getOptional(Wire::getString)));
            case 514 -> out.putFlag(players.rightClickedMenu(in.getId()));
            case 515 -> players.showBook(in.getId(), in.getList(Decode::page));
            default -> throw new IllegalStateException("no upcall " + upcall);
        }
    }
}
