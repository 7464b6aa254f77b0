// Every change to a tree. Each gives a new tree, and keeps a parent's children in their order on the canvas.
import { type NodeType, room, type Types } from './kinds';
import { freeSpot, ROOT_SPOT, snapped, spotsOf, tidy, WIDTH } from './layout';
import {
  branch, type Id, parentOf, parseTree, ROOT, type Spot, titleOf, type Tree, type TreeNode, writtenOf,
} from './tree';
import { isMapping, type Mapping, write } from './yaml';

function mapped(tree: Tree, change: (node: TreeNode, id: Id) => TreeNode): Tree {
  return { ...tree, nodes: new Map([...tree.nodes].map(([id, node]) => [id, change(node, id)])) };
}

export function update(tree: Tree, which: Id, fields: Partial<TreeNode>): Tree {
  return mapped(tree, (node, id) => (id === which ? { ...node, ...fields } : node));
}

export function setHead(tree: Tree, fields: Mapping): Tree {
  return { ...tree, head: { ...tree.head, ...fields } };
}

export function settingsOf({ head }: Tree): Mapping {
  return isMapping(head.settings) ? head.settings : {};
}

/** Gives every node its place, so that the next change moves no other. */
function pinned(tree: Tree, spots = spotsOf(tree)): Tree {
  return mapped(tree, (node, id) => (id === ROOT ? node : { ...node, at: spots.get(id) }));
}

function sorted(tree: Tree, touched: (child: Id) => boolean): Tree {
  const at = (id: Id) => tree.nodes.get(id)?.at ?? ROOT_SPOT;
  const leftFirst = (a: Id, b: Id) => at(a)[0] - at(b)[0] || at(a)[1] - at(b)[1];
  return mapped(tree, (it) => (it.children.some(touched) ? { ...it, children: it.children.toSorted(leftFirst) } : it));
}

export function move(tree: Tree, to: Map<Id, Spot>, spots = spotsOf(tree)): Tree {
  return sorted(pinned(tree, new Map([...spots, ...to])), (id) => to.has(id));
}

export function tidied(tree: Tree): Tree {
  return pinned(tree, tidy(tree));
}

/** Why one node cannot be another's child. */
export function objection(tree: Tree, types: Types, parent: Id, child: Id): string | undefined {
  const [above, below] = [tree.nodes.get(parent), tree.nodes.get(child)];
  if (!above || !below) return 'That node is gone.';
  const [upper, lower, kind] = [`“${titleOf(above)}”`, `“${titleOf(below)}”`, types.get(above.type)?.kind];
  if (child === ROOT) return 'The root is always at the top.';
  if (parent === child) return 'A node cannot hang from itself.';
  if (!kind) return `The type of ${upper} is not known, so nothing can hang from it.`;
  if (room(kind) === 0) {
    return `${upper} is ${kind === 'action' ? 'an' : 'a'} ${kind}, which ends its branch. Put both under a Sequence.`;
  }
  if (branch(tree, child).includes(parent)) return `${lower} is above ${upper}, so that would make a loop.`;
  const present = tree.nodes.get(parentOf(tree, child) ?? '');
  if (present) return `${lower} already hangs from “${titleOf(present)}”. Remove that line first, or make a copy.`;
  if (above.children.filter((id) => tree.nodes.has(id)).length >= room(kind)) {
    return `${upper} takes only one child. Put a Priority or a Sequence under it, and hang the rest from that.`;
  }
  return undefined;
}

export function connect(tree: Tree, parent: Id, child: Id): Tree {
  const children = [...tree.nodes.get(parent)?.children.filter((id) => tree.nodes.has(id)) ?? [], child];
  return sorted(update(pinned(tree), parent, { children }), (id) => id === child);
}

/** Removes nodes, and lines given as parent and child. */
export function remove(tree: Tree, ids: Id[], lines: [Id, Id][] = []): Tree {
  const isGone = (id: Id) => id !== ROOT && ids.includes(id);
  const stays = (id: Id, child: Id) => !isGone(child) && !lines.some(([from, to]) => from === id && to === child);
  const { nodes } = mapped(pinned(tree), (it, id) => ({ ...it, children: it.children.filter((to) => stays(id, to)) }));
  return { ...tree, nodes: new Map([...nodes].filter(([id]) => !isGone(id))) };
}

export function nextId(tree: Tree): Id {
  return String(Math.max(0, ...[...tree.nodes.keys()].map(Number).filter(Number.isSafeInteger)) + 1);
}

/** A text that starts with a dollar sign would name a setting. */
export function escaped<Given>(value: Given): Given | string {
  return typeof value === 'string' && value.startsWith('$') ? `$${value}` : value;
}

/** The node gets its own copy of the defaults, and the id that `nextId` gives. */
export function add(tree: Tree, type: NodeType, at: Spot): Tree {
  const defaults = Object.fromEntries(type.variables.map(({ name, value }) => [name, escaped(value)]));
  const node: TreeNode = { type: type.name, with: defaults, children: [], at: snapped(at) };
  return { ...tree, nodes: new Map([...pinned(tree).nodes, [nextId(tree), node]]) };
}

/** A free place for a node's next child. */
export function spotBelow(tree: Tree, parent: Id): Spot {
  const spots = spotsOf(tree);
  const [x, y] = spots.get(parent) ?? ROOT_SPOT;
  const lefts = (tree.nodes.get(parent)?.children ?? []).map((id) => (spots.get(id)?.[0] ?? x) + WIDTH + 20);
  return freeSpot(spots, [lefts.length > 0 ? Math.max(...lefts) : x, y + 100]);
}

/** Nodes as a tree file of their own, with the settings that they read. */
export function copied(tree: Tree, ids: Id[]): string {
  const nodes = [...pinned(tree).nodes].filter(([id]) => id !== ROOT && ids.includes(id));
  const values = nodes.flatMap(([, node]) => Object.values(node.with));
  const settings = Object.entries(settingsOf(tree)).filter(([name]) => values.includes(`$${name}`));
  const written = nodes.map(([id, node]): [Id, Mapping] =>
    [id, writtenOf({ ...node, children: node.children.filter((child) => ids.includes(child)) })]);
  return write({ settings: settings.length > 0 ? Object.fromEntries(settings) : undefined,
    nodes: Object.fromEntries(written) });
}

/** Adds the nodes of a text, loose and to the right of all others. Throws if it is no tree. */
export function pasted(tree: Tree, text: string): [Tree, Id[]] {
  const source = pinned(parseTree(text));
  const taken = [...source.nodes].filter(([id]) => id !== ROOT);
  const [first, base] = [Number(nextId(tree)), pinned(tree)];
  const ids = new Map(taken.map(([id], index) => [id, String(first + index)]));
  const lefts = (nodes: Iterable<TreeNode>) => [...nodes].map(({ at }) => (at ?? ROOT_SPOT)[0]);
  const shift = Math.max(...lefts(base.nodes.values())) + WIDTH + 20 - Math.min(...lefts(taken.map(([, it]) => it)));
  const added = taken.map(([id, { at = ROOT_SPOT, children, ...node }]): [Id, TreeNode] => [
    ids.get(id) ?? id,
    { ...node, at: [at[0] + shift, at[1]], children: children.flatMap((it) => ids.get(it) ?? []) },
  ]);
  const lacking = Object.entries(settingsOf(source)).filter(([name]) => !Object.hasOwn(settingsOf(tree), name));
  const settings = lacking.length > 0 ? { settings: { ...settingsOf(tree), ...Object.fromEntries(lacking) } } : {};
  return [setHead({ ...tree, nodes: new Map([...base.nodes, ...added]) }, settings), [...ids.values()]];
}
