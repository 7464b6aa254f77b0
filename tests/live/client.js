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
  #agesHeard = 0;
  #pacedTicks = 0;
  #lastTickAt = 0;

  constructor(port, lockStep) {
    super();
    this.lockStep = lockStep;
    this.bot = mineflayer.createBot({
      host: '127.0.0.1', port, username: NAME, auth: 'offline', version: VERSION, checkTimeoutInterval: 600_000,
      // Both run by the clock.
      plugins: { physics: false, time: false },
    });
    this.bot.lookAt = async (point) => this.lookAt(point);
    this.packets = this.bot._client;
    this.packets.on('connect', () => this.packets.socket.setNoDelay(true));
    this.packets.on('position', (packet) => this.#placed(packet));
    this.packets.on('update_time', () => this.#agesHeard++);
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
    const { entity } = this.bot;
    if (!this.hovering) simulate(this.physics, this.world, () => new PlayerState(this.bot, this.keys)).apply(this.bot);
    if (this.placings > 0) {
      const degrees = 180 / Math.PI;
      const facing = { yaw: 180 - entity.yaw * degrees, pitch: -entity.pitch * degrees };
      this.packets.write('position_look', { ...entity.position, ...facing, flags: { onGround: entity.onGround } });
    }
    this.packets.write('tick_end', {});
    await (this.lockStep ? once(this.packets, 'ping') : this.#keepPace());
    this.ticks++;
    this.emit('tick');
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
