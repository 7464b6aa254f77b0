// The client's pets, as its entity packets show them.
import { NAME } from './client.js';
import { cellsOf, data } from './game.js';
import { show, stateOf } from './site.js';

/** From the pet files: the bundled ones, and those that cases write. */
const SPECIES = {
  bumblebee: { body: 'bee', scale: 1.4 },
  dog: { body: 'wolf', scale: 1 },
  live_diver: { body: 'dolphin', scale: 1 },
  trail_fox: { body: 'fox', scale: 1 },
  moon_jelly: { body: 'allay', scale: 1.2 },
  pony: { body: 'horse', scale: 0.7 },
  reef_darter: { body: 'tropical_fish', scale: 1.4 },
};
/** More than a pet covers between two reports of it, which Paper sends every third tick. */
const LONGEST_STEP = 2.5;
const HAZARDS = new Set(['lava', 'fire', 'soul_fire']);
const TRAIL_LINES = 14;

class Pet {
  /** Its body, while it has one. */
  entity;
  /** Each teleport, loss of its body and touch of a hazard, in words. */
  mishaps = [];
  #trail = [];

  constructor(client, species) {
    const { body, scale } = SPECIES[species];
    const { width, height } = data.entitiesByName[body];
    Object.assign(this, { client, species, body, width: width * scale, height: height * scale });
  }

  get position() {
    return this.entity?.position;
  }

  get middle() {
    return this.position.offset(0, this.height / 2, 0);
  }

  isNear(distance) {
    return this.position?.distanceTo(this.client.position) <= distance;
  }

  /** Walks up to it first, if it is out of reach. */
  async rightClick() {
    // Clicks in neighbouring ticks count as one.
    await this.client.wait(3);
    for (let tries = 0; tries < 5 && !this.isNear(2); tries++) await this.client.walkTo(this.position.clone());
    await this.client.bot.activateEntity(this.entity);
  }

  async saddle() {
    await this.client.hold('saddle');
    await this.client.hears(/is saddled/, () => this.rightClick());
    await this.client.until('the saddle to go', () => !this.client.bot.heldItem, 40);
  }

  async mount() {
    await this.rightClick();
    await this.client.until('the seat', () => this.client.vehicle === this.entity, 40);
  }

  /** Whether a point is in its body. */
  contains(point) {
    const { x, y, z } = point.minus(this.middle).abs();
    return Math.max(x, z) < this.width / 2 && y < this.height / 2;
  }

  /** The blocks other than air that it reaches into, or comes within `margin` of. */
  blocks(margin, at = this.position) {
    const blocks = [...cellsOf(at, this, margin)].map((cell) => this.client.bot.blockAt(cell, false));
    return blocks.filter((block) => block && block.name !== 'air');
  }

  /** `others` are the client's other pets, whose bodies may be of the same kind. */
  observe(teleported, others) {
    const [before, last] = [this.entity, this.#trail.at(-1)];
    const note = (what) => this.mishaps.push(`${this.species} ${what} in tick ${this.client.ticks}`);
    const isFree = (entity) => entity.name === this.body && others.every((pet) => pet.entity !== entity);
    if (!before?.isValid) this.entity = Object.values(this.client.bot.entities).find(isFree);
    if (before && before !== this.entity) note(`lost its body at ${show(last.at)}`);
    if (!this.entity) return;
    const at = this.position.clone();
    const jumped = before === this.entity && (teleported.has(before.id) || at.distanceTo(last.at) > LONGEST_STEP);
    if (jumped) note(`teleported from ${show(last.at)}${this.#beside(last.at)} to ${show(at)}`);
    const hazard = this.blocks(-0.01).find((block) => HAZARDS.has(block.name));
    if (hazard && !last?.hazard) note(`touched ${hazard.name} at ${show(at)}`);
    this.#trail.push({ tick: this.client.ticks, at, owner: this.client.position.clone(), hazard, jumped });
  }

  #beside(at) {
    const names = this.blocks(0.1, at).filter((block) => block.name !== 'stone' || block.position.y >= at.y);
    const set = (block) => Object.fromEntries(Object.entries(block.getProperties()).filter(([, value]) => value));
    const list = names.map((block) => `${stateOf(block.name, set(block))} ${show(block.position)}`);
    return list.length > 0 ? ` (beside ${list.join(', ')})` : '';
  }

  /** Where it is, and a line for each block that it moved on its way there. */
  report() {
    const stretches = [];
    for (const sample of this.#trail) {
      const last = stretches.at(-1);
      if (last && !sample.jumped && last.at.distanceTo(sample.at) < 1) last.end = sample;
      else stretches.push({ ...sample, end: sample });
    }
    const lines = stretches.slice(-TRAIL_LINES).map(({ tick, at, end, jumped }) =>
      `  ticks ${tick}-${end.tick}: ${jumped ? 'TELEPORT ' : ''}${show(at)} to ${show(end.at)}, `
      + `client ${show(end.owner)}`);
    const place = this.entity ? `is at ${show(this.position)}${this.#beside(this.position)}` : 'has no body';
    return [`${this.species} ${place}`, ...lines];
  }
}

export class Pets {
  all = [];

  constructor(client) {
    this.client = client;
    const teleported = new Set();
    client.packets.on('entity_teleport', ({ entityId }) => teleported.add(entityId));
    client.on('tick', () => {
      for (const pet of this.all) pet.observe(teleported, this.all.filter((other) => other !== pet));
      teleported.clear();
    });
  }

  /** Watches for a pet that the client is about to get. */
  expect(species) {
    this.all.push(new Pet(this.client, species));
    return this.all.at(-1);
  }

  /** Gives the client a pet, which may have no body yet. `file` names a species of a case's own with the same body. */
  async order(species, file = species) {
    const pet = this.expect(species);
    await this.client.command(`/fmm petadmin give ${file}`, /^Gave /);
    return pet;
  }

  async give(species, file) {
    const pet = await this.order(species, file);
    await this.client.until(`the body of ${species}`, () => pet.entity);
    return pet;
  }

  /** Puts a wild pet on the ground at a point. A case that leaves it wild has to purge it. */
  async wild(species, point) {
    const pet = new Pet(this.client, species);
    this.all.push(pet);
    this.client.lookAt(point);
    await this.client.wait(2);
    this.client.type(`/fmm petadmin spawn ${species}`);
    await this.client.until(`the body of ${species}`, () => pet.entity);
    return pet;
  }

  async removeAll() {
    const pets = this.all;
    if (pets.length === 0) return;
    this.client.type(`/fmm petadmin remove ${NAME} all`);
    await this.client.tick();
    await this.client.until('the pets to go', () => pets.every((pet) => !pet.entity));
    this.all = [];
  }

  /** Where each has been, and what `/fmm inspect` says of it. */
  async report() {
    const lines = [];
    for (const pet of this.all) {
      lines.push(...pet.report());
      if (!pet.entity) continue;
      this.client.lookAt(pet.middle);
      await this.client.tick();
      const from = this.client.heard.length;
      this.client.type('/fmm inspect');
      await this.client.wait(3);
      const said = this.client.heard.slice(from).filter((line) => !line.includes('not running'));
      lines.push(...said.map((line) => `  inspect: ${line}`));
    }
    return lines;
  }
}
