// A tree file as the canvas sees it. Keys that the studio does not know are carried along.
import { isMap } from 'yaml';
import { isMapping, keyOf, type Mapping, patch, read, spanOf } from './yaml';

export type Id = string;
export type Spot = [x: number, y: number];

/** The fixed root. No id in a file can be this. */
export const ROOT: Id = ' root';

export interface TreeNode {
  type: string;
  name?: string;
  with: Mapping;
  children: Id[];
  at?: Spot;
}

export interface Tree {
  /** The top level of the file. */
  head: Mapping;
  /** The root is among them. */
  nodes: ReadonlyMap<Id, TreeNode>;
}

export function isTreeFile(path: string): boolean {
  return /^pet_behaviors\/.*\.tree\.yml$/i.test(path);
}

/** The name of the module, node type or species that a file holds. */
export function stem(path: string): string {
  return path.replace(/^.*\/|\.(lua|(tree|pet)\.yml)$/gi, '').toLowerCase();
}

export function textOf(value: unknown): string {
  return ['string', 'number', 'boolean'].includes(typeof value) ? String(value) : '';
}

function nodeOf(written: unknown): TreeNode {
  const { type, name, with: variables, children, at } = isMapping(written) ? written : ({} as Mapping);
  const isSpot = Array.isArray(at) && at.length === 2 && at.every(Number.isFinite);
  return {
    type: textOf(type).trim().toLowerCase(),
    name: textOf(name) || undefined,
    with: isMapping(variables) ? variables : {},
    children: [children ?? []].flat().map(textOf),
    at: isSpot ? (at as Spot) : undefined,
  };
}

/** Throws for a text that the canvas could not show whole. */
export function parseTree(text: string): Tree {
  const { data: head } = read(text);
  const written = head.nodes ?? {};
  if (!isMapping(written)) throw new Error("Its 'nodes' are not listed by id, as in 1: { type: wait }");
  const root: TreeNode = { type: 'root', with: {}, children: textOf(head.root) ? [textOf(head.root)] : [] };
  const others = Object.entries(written).map(([id, it]) => [id, nodeOf(it)] as const);
  return { head, nodes: new Map([[ROOT, root], ...others]) };
}

function idValue(id: Id): string | number {
  return String(Number(id)) === id ? Number(id) : id;
}

/** A node as a file has it. What has not changed stays as it was written. */
export function writtenOf(node: TreeNode, before?: unknown): Mapping {
  const [old, written] = [nodeOf(before), isMapping(before) ? before : {}];
  const fresh: Mapping = {
    type: node.type,
    name: node.name,
    with: Object.keys(node.with).length > 0 ? node.with : undefined,
    children: node.children.length > 0 ? node.children.map(idValue) : undefined,
    at: node.at,
  };
  for (const key of ['type', 'name', 'with', 'children', 'at'] as const) {
    if (JSON.stringify(old[key]) === JSON.stringify(node[key])) fresh[key] = written[key];
  }
  return { ...fresh, ...written, ...fresh };
}

/** The text of a tree file, changed to hold a tree. */
export function patchTree(text: string, { head, nodes }: Tree): string {
  const before = isMapping(head.nodes) ? head.nodes : {};
  const written = [...nodes].filter(([id]) => id !== ROOT).map(([id, node]) => [id, writtenOf(node, before[id])]);
  const [top] = nodes.get(ROOT)?.children ?? [];
  const root = top === textOf(head.root) ? head.root : top && idValue(top);
  return patch(text, { ...head, root, nodes: Object.fromEntries(written) });
}

/** Gives the node that a line of the file belongs to. */
export function nodesByLine(text: string): (line: number | null) => Id | undefined {
  const { top } = read(text);
  const listed: unknown = isMap(top) ? top.get('nodes') : undefined;
  const ends = [...`${text}\n`.matchAll(/\n/g)].map(({ index }) => index);
  const spans = (isMap(listed) ? listed.items : []).map((pair) => ({ id: keyOf(pair), span: spanOf(pair) }));
  return (line) => {
    const [start, end] = [(ends[(line ?? 0) - 2] ?? -1) + 1, ends[(line ?? 0) - 1] ?? -1];
    return spans.find(({ span: [from, to] }) => from <= end && to > start)?.id;
  };
}

export function parentOf(tree: Tree, id: Id): Id | undefined {
  return [...tree.nodes].find(([, { children }]) => children.includes(id))?.[0];
}

/** A node and all below it, in the order of execution. A faulty file's cycles and second parents are passed over. */
export function branch(tree: Tree, top: Id, seen = new Set<Id>()): Id[] {
  const node = tree.nodes.get(top);
  if (!node || seen.has(top)) return [];
  seen.add(top);
  return [top, ...node.children.flatMap((child) => branch(tree, child, seen))];
}

/** What a node is called on the canvas. */
export function titleOf({ name, type }: TreeNode): string {
  return name ?? spoken(type || 'no type');
}

export function spoken(name: string): string {
  return name.replaceAll('_', ' ').replace(/^./, (first) => first.toUpperCase());
}
