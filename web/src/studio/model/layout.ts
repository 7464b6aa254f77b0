// Where nodes go when nobody has placed them.
import { Graph, layout } from '@dagrejs/dagre';
import { branch, type Id, ROOT, type Spot, type Tree } from './tree';

export const [WIDTH, HEIGHT, GRID] = [150, 56, 10];
export const ROOT_SPOT: Spot = [200, 0];

export function snapped([x, y]: Spot): Spot {
  return [Math.round(x / GRID) * GRID + 0, Math.round(y / GRID) * GRID + 0];
}

function arranged(tree: Tree, ids: Id[]): Map<Id, Spot> {
  const graph = new Graph().setGraph({ nodesep: 20, ranksep: 100 - HEIGHT });
  const boxes = new Map(ids.map((id) => [id, { width: WIDTH, height: HEIGHT, x: 0, y: 0 }]));
  // Names that are numbers would be sorted, and the order of children lost.
  boxes.forEach((box, id) => graph.setNode(`n${id}`, box));
  const hung = new Set(ids.slice(0, 1));
  for (const id of ids) {
    for (const child of tree.nodes.get(id)?.children ?? []) {
      if (boxes.has(child) && !hung.has(child)) graph.setEdge(`n${id}`, `n${child}`, {});
      hung.add(child);
    }
  }
  layout(graph as Parameters<typeof layout>[0], { disableOptimalOrderHeuristic: true });
  return new Map([...boxes].map(([id, { x, y }]) => [id, [x, y]]));
}

/** The connected nodes under the root, and each loose branch to their right. */
export function tidy(tree: Tree): Map<Id, Spot> {
  const hung = new Set([...tree.nodes.values()].flatMap(({ children }) => children));
  const tops = [...tree.nodes.keys()].sort((a, b) => Number(hung.has(a)) - Number(hung.has(b)));
  const [spots, seen] = [new Map<Id, Spot>(), new Set<Id>()];
  let right = -Infinity;
  for (const top of tops.filter((id) => tree.nodes.has(id))) {
    const ids = branch(tree, top, seen);
    if (ids.length === 0) continue;
    const group = arranged(tree, ids);
    const [[topX, topY], left] = [group.get(top) ?? [0, 0], Math.min(...[...group.values()].map(([x]) => x))];
    const [dx, dy] = top === ROOT ? [ROOT_SPOT[0] - topX, -topY] : [right + WIDTH + 50 - left, 100 - topY];
    group.forEach(([x, y], id) => spots.set(id, snapped([x + dx, y + dy])));
    right = Math.max(...[...spots.values()].map(([x]) => x));
  }
  return spots;
}

export function spotsOf(tree: Tree): Map<Id, Spot> {
  const laidOut = [...tree.nodes].some(([id, { at }]) => !at && id !== ROOT) ? tidy(tree) : undefined;
  return new Map([...tree.nodes].map(([id, { at }]) => [id, at ?? laidOut?.get(id) ?? ROOT_SPOT]));
}

/** The first spot from here to the right that no node covers. */
export function freeSpot(spots: Map<Id, Spot>, [x, y]: Spot): Spot {
  const covers = ([left, top]: Spot) => Math.abs(left - x) < WIDTH + GRID && Math.abs(top - y) < HEIGHT + GRID;
  while ([...spots.values()].some(covers)) x += GRID;
  return snapped([x, y]);
}
