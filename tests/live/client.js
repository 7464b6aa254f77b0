// The player: a mineflayer client whose ticks follow the server's. It knows only what any server tells any client.
import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import mineflayer from 'mineflayer';
import { Physics, PlayerState } from 'prismarine-physics';
import { Vec3 } from 'vec3';
import { VERSION, resize, simulate } from './game.js';

export const NAME = 'Tester';
const TICK_MILLIS = 50;
/** A server tells the world's age once in this many ticks. */
const AGE_INTERVAL = 20;
/** For an answer. */
const PATIENCE = 1200;
/** An answer that takes longer than this is coming from another thread, which lock step must not outrun. */
const PROMPT = 200;
/** How far a sitting player's feet are below the top of a mount, roughly. */
const LEGS = 0.6;

/** Emits `tick` after each tick. */
export class Client extends EventEmitter {
  ticks = 0;
  /** Chat and action bar lines. */
  heard = [];
  /** How often the server has put the client somewhere. */
  placings = 0;
  keys = { forward: false, back: false, left: false, right: false, jump: false, sprint: false, sneak: false };
  /** Hangs in the air, while the ground is being rebuilt. */
  hovering = true;
  #vehicleId;
  #keysSent = false;
  #agesHeard = 0;
  #pacedTicks = 0;
  #lastTickAt = 0;

  constructor(port, lockStep, name = NAME) {
    super();
    Object.assign(this, { port, lockStep });
    this.bot = mineflayer.createBot({
      host: '127.0.0.1', port, username: name, auth: 'offline', version: VERSION, checkTimeoutInterval: 600_000,
      // Both run by the clock.
      plugins: { physics: false, time: false },
    });
    this.bot.lookAt = async (point) => this.lookAt(point);
    this.packets = this.bot._client;
    this.packets.on('connect', () => this.packets.socket.setNoDelay(true));
    this.packets.on('position', (packet) => this.#placed(packet));
    this.packets.on('update_time', () => this.#agesHeard++);
    this.packets.on('set_passengers', ({ entityId, passengers }) => {
      if (passengers.includes(this.bot.entity.id)) this.#vehicleId = entityId;
      else if (entityId === this.#vehicleId) this.#vehicleId = undefined;
    });
    this.bot.on('messagestr', (line) => this.heard.push(line));
  }

  async join() {
    await once(this.bot, 'spawn');
    this.world = { getBlock: (at) => this.bot.blockAt(at, false) };
    this.physics = Physics(this.bot.registry, this.world);
    resize(this.physics, 0.6, 1.8);
    this.bot.jumpTicks = 0;
    this.#agesHeard = 0;
    await this.until('the first position', () => this.placings > 0);
  }

  /** Has a second player join and go to a point. That one only types and listens, and ends no ticks. */
  async invite(name, server, to) {
    const guest = new Client(this.port, this.lockStep, name);
    await this.until(`${name} to join`, () => guest.placings > 0);
    server.type(`op ${name}`);
    await this.wait(20);
    guest.type(`/tp @s ${to.toArray().join(' ')}`);
    await this.until(`${name} to come`, () => guest.position.distanceTo(to) < 1);
    return guest;
  }

  /** The entity that it sits on. */
  get vehicle() {
    return this.bot.entities[this.#vehicleId];
  }

  get position() {
    return this.bot.entity.position;
  }

  get eyes() {
    return this.position.offset(0, this.bot.entity.eyeHeight, 0);
  }

  #placed({ x, y, z, flags, teleportId }) {
    const from = (axis) => (flags[axis] ? this.position[axis] : 0);
    this.bot.entity.position = new Vec3(from('x') + x, from('y') + y, from('z') + z);
    this.bot.entity.velocity = new Vec3(0, 0, 0);
    this.packets.write('teleport_confirm', { teleportId });
    this.placings++;
  }

  /** Moves by the keys that are held, and waits for the server to have its tick. */
  async tick() {
    const [{ entity }, { vehicle }] = [this.bot, this];
    if (vehicle) entity.position = vehicle.position.offset(0, vehicle.height - LEGS, 0);
    else if (!this.hovering) {
      simulate(this.physics, this.world, () => new PlayerState(this.bot, this.keys)).apply(this.bot);
    }
    if (vehicle || this.#keysSent) this.#sendKeys(vehicle ? this.keys : {});
    this.#keysSent = Boolean(vehicle);
    if (this.placings > 0) {
      const degrees = 180 / Math.PI;
      const facing = { yaw: 180 - entity.yaw * degrees, pitch: -entity.pitch * degrees };
      const flags = { onGround: entity.onGround };
      this.packets.write(vehicle ? 'look' : 'position_look', { ...entity.position, ...facing, flags });
    }
    this.packets.write('tick_end', {});
    await (this.lockStep ? once(this.packets, 'ping') : this.#keepPace());
    this.ticks++;
    this.emit('tick');
  }

  #sendKeys({ forward, back, left, right, jump, sneak }) {
    this.packets.write('player_input', { inputs: { forward, backward: back, left, right, jump, shift: sneak } });
  }

  /** A server that ticks by itself is never outrun by more than the time between two reports of its age. */
  async #keepPace() {
    await sleep(Math.max(0, this.#lastTickAt + TICK_MILLIS - performance.now()));
    if (++this.#pacedTicks > AGE_INTERVAL) {
      if (this.#agesHeard === 0) await once(this.packets, 'update_time');
      [this.#agesHeard, this.#pacedTicks] = [0, 1];
    }
    this.#lastTickAt = performance.now();
  }

  async wait(ticks) {
    for (let i = 0; i < ticks; i++) await this.tick();
  }

  /** Ticks until `find` gives something, or gives undefined after that many. */
  async within(ticks, find) {
    for (let i = 0; i < ticks && !find(); i++) await this.tick();
    return find() || undefined;
  }

  /** The same, but fails. */
  async until(what, find, ticks = PATIENCE) {
    await this.within(Math.min(ticks, PROMPT), find);
    for (let i = PROMPT; i < ticks && !find(); i++) await Promise.all([this.tick(), sleep(TICK_MILLIS)]);
    return find() || assert.fail(`waited ${ticks} ticks for ${what}`);
  }

  type(command) {
    this.packets.write('chat_command', { command: command.slice(1) });
  }

  /** Does something, and gives the first line after it that matches. */
  async hears(pattern, action) {
    const from = this.heard.length;
    await action();
    return this.until(`a message like ${pattern}`, () => this.heard.slice(from).find((line) => pattern.test(line)));
  }

  command(command, answer) {
    return this.hears(answer, () => this.type(command));
  }

  async teleport(to) {
    const before = this.placings;
    this.type(`/tp @s ${[to.x, to.y, to.z].map((part) => part.toFixed(4)).join(' ')}`);
    await this.until('the teleport', () => this.placings > before && this.position.distanceTo(to) < 1);
    await this.tick();
  }

  /** Puts one item in the hand; `air` empties it. */
  async hold(item, name) {
    this.type(`/item replace entity @s weapon.mainhand with ${item}${name ? `[custom_name="${name}"]` : ''} 1`);
    await this.until(`${item} in the hand`, () => (this.bot.heldItem?.name ?? 'air') === item);
  }

  /** How many of an item it has. */
  count(name) {
    return this.bot.inventory.items().filter((item) => item.name === name).reduce((sum, item) => sum + item.count, 0);
  }

  async clear() {
    this.type('/clear');
    await this.until('an empty inventory', () => this.bot.inventory.items().length === 0);
  }

  /** Presses the drop key while looking at a point, and gives the item's entity. */
  async toss(item, point) {
    await this.hold(item);
    this.lookAt(point);
    await this.wait(2);
    const before = new Set(Object.values(this.bot.entities));
    this.packets.write('block_dig', { status: 4, location: { x: 0, y: 0, z: 0 }, face: 0, sequence: 0 });
    const isNew = (entity) => entity.name === 'item' && !before.has(entity);
    const thrown = await this.until('the thrown item', () => Object.values(this.bot.entities).find(isNew));
    await this.hold('air');
    return thrown;
  }

  /** Rides level to above or below a point, and lets the mount come to rest; false when it does not get there. */
  async rideTo(point) {
    const arrived = () => this.position.xzDistanceTo(point) < 1;
    for (let i = 0; i < 300 && this.vehicle && !arrived(); i++) {
      this.lookAt(new Vec3(point.x, this.eyes.y, point.z));
      this.keys.forward = true;
      await this.tick();
    }
    this.keys.forward = false;
    const result = arrived();
    await this.wait(25);
    return result;
  }

  /** Crouches until it is off. */
  async dismount() {
    this.keys.sneak = true;
    await this.until('the ride to end', () => !this.vehicle, 40).finally(() => (this.keys.sneak = false));
  }

  lookAt(point) {
    const { x, y, z } = point.minus(this.eyes);
    Object.assign(this.bot.entity, { yaw: Math.atan2(-x, -z), pitch: Math.atan2(y, Math.hypot(x, z)) });
  }

  /** Walks straight to above or below a point, by the player's physics; false when it does not get there. */
  async walkTo(point, { jumping = false, sprinting = false } = {}) {
    const arrived = () => this.position.xzDistanceTo(point) < (sprinting ? 0.25 : 0.18);
    const limit = 60 + 15 * this.position.xzDistanceTo(point);
    for (let i = 0; i < limit && !arrived(); i++) {
      this.lookAt(new Vec3(point.x, this.eyes.y, point.z));
      const jump = jumping && Boolean(this.bot.entity.isCollidedHorizontally);
      Object.assign(this.keys, { forward: true, sprint: sprinting, jump });
      await this.tick();
    }
    Object.assign(this.keys, { forward: false, sprint: false, jump: false });
    return arrived();
  }
}
