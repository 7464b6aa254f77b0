// The building site, in the sky of any world. Cases give positions from its middle, where feet stand at y 0.
import { Vec3 } from 'vec3';

/** All coordinates around it are between 64 and 128, where sums round alike on both sides of a body. */
const MIDDLE = new Vec3(96, 80, 96);
/** Paper kicks a client that sends 500 packets a second. */
const COMMANDS_PER_TICK = 16;

export const toWorld = ([x, y, z]) => MIDDLE.offset(x, y, z);
export const toSite = (point) => point.minus(MIDDLE);
/** In the world, the middle of the floor of a cell. */
export const spot = ([x, y, z]) => toWorld([x + 0.5, y, z + 0.5]);
export const show = (point) => `[${toSite(point).toArray().map((part) => +part.toFixed(2)).join(', ')}]`;

/** A box of one block state, given by its lowest and highest cell. */
export const box = (from, to, block) => ({ from, to, block });
export const at = (cell, block) => box(cell, cell, block);
/** Stone walls, floor and ceiling around a box of air. */
export const room = (from, to) => [box(from.map((n) => n - 1), to.map((n) => n + 1), 'stone'), box(from, to, 'air')];

export function parseState(state) {
  const [name, list] = state.split(/[[\]]/);
  return { name, properties: Object.fromEntries(list ? list.split(',').map((pair) => pair.split('=')) : []) };
}

export function stateOf(name, properties) {
  const list = Object.entries(properties).map((pair) => pair.join('=')).join(',');
  return list ? `${name}[${list}]` : name;
}

/** Each cell's state by `x,y,z`. Boxes may be nested in lists, and a later one replaces an earlier. */
export function plan(boxes) {
  const cells = new Map();
  for (const { from, to, block } of boxes.flat(Infinity)) {
    for (let y = from[1]; y <= to[1]; y++) {
      for (let z = from[2]; z <= to[2]; z++) {
        for (let x = from[0]; x <= to[0]; x++) cells.set(`${x},${y},${z}`, block);
      }
    }
  }
  return cells;
}

export const cellOf = (key) => key.split(',').map(Number);

export class Site {
  #built = new Map();

  constructor(client) {
    this.client = client;
  }

  async open() {
    await this.client.teleport(spot([0, 0, 0]));
    const corners = [-24, 24].flatMap((x) => [-24, 24].map((z) => toWorld([x, 0, z])));
    await this.client.until('the chunks', () => corners.every((corner) => this.client.bot.blockAt(corner)));
  }

  /** Replaces all that stands here, and puts the client on its feet in a cell. */
  async build(boxes, start) {
    this.client.hovering = true;
    await this.change([[...this.#built.keys()].map((key) => at(cellOf(key), 'air')), boxes]);
    await this.client.teleport(spot(start));
    this.client.hovering = false;
    await this.client.wait(2);
  }

  /** Sets blocks without updating their neighbours, and waits until the client sees each as it was asked for. */
  async change(boxes) {
    const changes = new Map([...plan(boxes)].filter(([key, state]) => state !== (this.#built.get(key) ?? 'air')));
    for (const [index, { from, to, block }] of merge(changes).entries()) {
      this.client.type(`/fill ${[from, to].flatMap((cell) => toWorld(cell).toArray()).join(' ')} ${block} strict`);
      if ((index + 1) % COMMANDS_PER_TICK === 0) await this.client.tick();
    }
    for (const [key, state] of changes) {
      await this.client.until(`${state} at ${key}`, () => this.#shows(key, state));
      if (state === 'air') this.#built.delete(key);
      else this.#built.set(key, state);
    }
  }

  #shows(key, state) {
    const [block, { name, properties }] = [this.client.bot.blockAt(toWorld(cellOf(key)), false), parseState(state)];
    return block?.name === name
      && Object.entries(properties).every(([property, value]) => String(block.getProperties()[property]) === value);
  }
}

/** Joins equal cells into boxes, each as long, then as wide, then as high as it can be. */
function merge(cells) {
  const [left, boxes] = [new Map(cells), []];
  for (const [key, block] of left) {
    const [from, to] = [cellOf(key), cellOf(key)];
    for (const axis of [0, 2, 1]) {
      const next = () => [...plan([box(from.with(axis, to[axis] + 1), to.with(axis, to[axis] + 1))]).keys()];
      while (next().every((cell) => left.get(cell) === block)) to[axis]++;
    }
    for (const cell of plan([box(from, to)]).keys()) left.delete(cell);
    boxes.push(box(from, to, block));
  }
  return boxes;
}
