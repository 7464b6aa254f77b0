// The recording, and what it says about any one tick.

/**
 * @typedef {{name: string, role: string, kind: string, track: number[][]}} Actor
 * @typedef {{world: number, x: number, y: number, z: number, yaw: number, width: number}} Pose
 * @typedef {[y: number, block: string]} Top
 * @typedef {{name: string, ground: Top, columns: [number, number, number, Top][],
 *   sky: [number, number, boolean, boolean][]}} World
 * @typedef {{path: string, parent: number | null, kind: string, name: string}} OutlineNode
 * @typedef {{name: string, target: string | null, score: number}} Score
 * @typedef {{tick: number, event: string, says: string | null, pet?: string, behavior?: string, reason?: string,
 *   priority?: number, state?: string, text?: string, name?: string, shown?: string, at?: number[], path?: string,
 *   status?: string, callback?: string, nodes?: OutlineNode[], options?: Score[]}} Entry
 * @typedef {{file: string, about: string | null, seed: string, ticks: number}} SceneHeading
 * @typedef {{scene: SceneHeading, actors: Actor[], worlds: World[], events: Entry[]}} Recording
 * @typedef {{now: Entry, before: Entry | undefined}} Memory
 * @typedef {{standings: Map<string, Entry>, memories: Map<string, Memory>, running: Set<string>,
 *   outlines: Map<string, OutlineNode[]>, statuses: Map<string, Map<string, string>>,
 *   scores: Map<string, Map<string, Score[]>>}} Mind
 */

const PET_COLOURS = ['#ffd166', '#7ee0f0', '#ff9ecb', '#c9b3ff', '#ffab70', '#b8f07a'];

/**
 * The index of the last item at or before a tick, or -1.
 * @template T
 * @param {T[]} items in order of their ticks
 * @param {(item: T) => number} tickOf
 * @param {number} tick
 */
function indexAt(items, tickOf, tick) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    [low, high] = tickOf(items[middle]) <= tick ? [middle + 1, high] : [low, middle];
  }
  return low - 1;
}

/** @param {Actor} actor @param {number} tick @returns {Pose | undefined} */
function poseAt(actor, tick) {
  const row = actor.track[indexAt(actor.track, (it) => it[0], tick)];
  if (!row || row.length === 1) return undefined;
  const [, world, x, y, z, yaw, width] = row;
  return { world, x, y, z, yaw, width };
}

/** @param {Entry[]} entries one pet's @param {number} tick @returns {Mind} */
function mindAt(entries, tick) {
  /** @type {Mind} */
  const mind = {
    standings: new Map(), memories: new Map(), running: new Set(),
    outlines: new Map(), statuses: new Map(), scores: new Map(),
  };
  for (const entry of entries) {
    const { event, behavior = '', name = '', path = '' } = entry;
    // A tree is drawn from the beginning, although the trace describes it only just before it first runs.
    if (event === 'outline' && (entry.tick <= tick || !mind.outlines.has(behavior))) {
      mind.outlines.set(behavior, entry.nodes ?? []);
    }
    if (entry.tick > tick) continue;
    if (event === 'standing') mind.standings.set(behavior, entry);
    else if (event === 'memory') mind.memories.set(name, { now: entry, before: mind.memories.get(name)?.now });
    else if (event === 'node') mind.statuses.get(behavior)?.set(path, entry.status ?? '');
    else if (event === 'scores') mind.scores.get(behavior)?.set(path, entry.options ?? []);
    else if (event === 'stop') mind.running.delete(behavior);
    else if (event === 'start') {
      mind.running.add(behavior);
      mind.statuses.set(behavior, new Map());
      mind.scores.set(behavior, new Map());
    } else if (event === 'remove') [mind.standings, mind.memories, mind.running].forEach((it) => it.clear());
  }
  return mind;
}

/** @param {string} text */
function short(text) {
  return text.replaceAll('fmm:pet/', '');
}

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Strings become text nodes, so nothing from a module or a scene is ever read as markup.
 * @param {string} tag @param {string} className @param {(Node | string)[]} children
 */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}
