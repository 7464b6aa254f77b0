// What a recording says about the open tree.
import { Mind, type Run } from '../../recording/history';
import type { Moment, Recording } from '../../index';
import { indexAt } from '../../recording/search';
import type { Branch, Tree as Outline } from '../../recording/tree';
import { short } from '../../words';
import type { Problem } from '../model/problems';
import { branch, type Id, ROOT, type Tree, type TreeNode } from '../model/tree';

export interface Live {
  statuses: ReadonlyMap<Id, string>;
  /** Whether the tree runs, or why not. */
  standing: string;
}

export const STILL: Live = { statuses: new Map(), standing: '' };

/** How long a finished run stays on the canvas. */
const AFTERGLOW_TICKS = 6;
const CAPTION_TICKS = 60;

/** The trees that a file's module gave any pet, once each. */
export function outlinesOf(recording: Recording, path: string): Outline[] {
  const all = recording.pets.flatMap((pet) => [...recording.historyOf(pet).trees.values()]);
  return [...new Map(all.filter(({ file }) => file === path).map((it) => [it.behavior, it])).values()];
}

export function firstUser(recording: Recording, path: string) {
  return recording.pets.find((pet) => [...recording.historyOf(pet).trees.values()].some(({ file }) => file === path));
}

/** Lua's trees as the canvas takes them. */
export function treeOf(outlines: Outline[]): Tree {
  const idOf = (outline: Outline, node: Branch) => `${outline.behavior}/${node.path}`;
  const nodes = outlines.flatMap((outline) => [...outline.nodes.values()].map((node): [Id, TreeNode] => [
    idOf(outline, node),
    { type: node.kind, name: node.name === node.kind ? undefined : node.name, with: {},
      children: node.children.map((child) => idOf(outline, child)) },
  ]));
  const children = outlines.flatMap((outline) => (outline.root ? idOf(outline, outline.root) : []));
  return { head: {}, nodes: new Map([[ROOT, { type: 'root', with: {}, children }], ...nodes]) };
}

/** The canvas's id of a node. An outline lists a tree file's nodes in the order of execution. */
function namer(outline: Outline, played: Tree | undefined): (node: Branch) => Id {
  const order = played && branch(played, ROOT).slice(1);
  const ids = new Map([...outline.nodes.keys()].map((path, index) => [path, order?.[index]]));
  return ({ path }) => ids.get(path) ?? `${outline.behavior}/${path}`;
}

/** A child that comes after the one at which its parent stopped has only a status of the past. */
function reached(run: Run, node: Branch): [Branch, string][] {
  const status = run.status(node);
  if (!status || status === 'abandoned') return [];
  const goesOn = /sequence$/.test(node.kind) ? 'success' : /priority$/.test(node.kind) ? 'failure' : undefined;
  const last = goesOn ? node.children.findIndex((child) => run.status(child) !== goesOn) : -1;
  return [[node, status], ...node.children.slice(0, last < 0 ? undefined : last + 1).flatMap((it) => reached(run, it))];
}

/** `played` is the tree file as the recording had it, and undefined for a Lua module. */
export function liveAt(recording: Recording, { tick, pet }: Moment, path: string, played: Tree | undefined): Live {
  const mind = new Mind(recording.historyOf(pet), tick);
  const runs = mind.runs().filter(({ tree }) => tree.file === path);
  const isFresh = (run: Run) =>
    run.running || tick - (mind.latest('stop', run.tree.behavior)?.tick ?? -Infinity) < AFTERGLOW_TICKS;
  const fresh = runs.filter(isFresh);
  const statuses = new Map(fresh.flatMap((run) => {
    const [idOf, { root }] = [namer(run.tree, played), run.tree];
    const threw = [...run.tree.nodes.values()].filter((node) => run.status(node) === 'threw');
    const shown = [...(root ? reached(run, root) : []), ...threw.map((node) => [node, 'threw'] as const)];
    return shown.map(([node, status]) => [idOf(node), status] as const);
  }));
  const why = runs[0] && mind.latest('standing', runs[0].tree.behavior)?.event;
  const waits = why?.state === 'blocked' ? `${short(why.text).split(' ')[0]} goes first`
    : why?.state === 'condition' ? 'no condition holds' : why?.state === 'failed' ? 'stopped by an error' : 'waiting';
  return { statuses, standing: fresh.length > 0 ? 'running' : runs.length > 0 ? waits : '' };
}

/** The last things that were done or said, of which the map shows nothing. */
export function captionAt(recording: Recording, { tick, pet }: Moment): string {
  const recent = [...new Set([undefined, pet])].flatMap((who) => {
    const entries = recording.entriesOf(who);
    return entries.slice(indexAt(entries, tick - CAPTION_TICKS) + 1, indexAt(entries, tick) + 1);
  });
  const texts = recent.sort((a, b) => a.order - b.order).flatMap(({ tick, event }) =>
    (tick > 0 && (event.is === 'print' || (event.is === 'line' && event.tone !== 'warning')) ? event.text : []));
  return [...new Set(texts)].slice(-2).join('\n');
}

/** The first error that each node threw. */
export function failuresOf(recording: Recording, path: string, played: Tree | undefined): Problem[] {
  const found = new Map<Id, Problem>();
  for (const outline of outlinesOf(recording, path)) {
    const idOf = namer(outline, played);
    for (const { tick, event } of recording.pets.flatMap((pet) => recording.entriesOf(pet))) {
      if (event.is !== 'failure' || !/^[/.]/.test(event.callback.replace(outline.behavior, ''))) continue;
      const node = outline.nodes.get(event.callback.slice(outline.behavior.length + 1).replace(/\.\w+$/, ''));
      const [id, text] = [node ? idOf(node) : ROOT, `After ${(tick / 20).toFixed(1)} seconds: ${event.message}`];
      if (!found.has(id)) found.set(id, { nodes: [id], text, stops: true });
    }
  }
  return [...found.values()];
}
