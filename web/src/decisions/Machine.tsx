// A machine's states and transitions: those that `next` declares, and those that a `tick` chose at any time.
import { Graph, layout } from '@dagrejs/dagre';
import { useMemo } from 'preact/hooks';
import type { Run } from '../recording/history';
import type { Branch, Tree } from '../recording/tree';

interface Spot {
  x: number;
  y: number;
}

interface Box extends Partial<Spot> {
  width: number;
  height: number;
}

interface Arrow extends Box {
  from: Branch;
  to: Branch;
  label: string;
  points?: Spot[];
}

const LETTER = 7.5;

function arrowsOf(tree: Tree, { children: states }: Branch): Arrow[] {
  return states.flatMap((from) => states.flatMap((to) => {
    const declared = ['success', 'failure'].filter((_, index) => from.next[index] === to.name);
    if (declared.length === 0 && !tree.taken.get(from.path)?.has(to.path)) return [];
    const label = declared.length === 2 ? 'done' : declared.join();
    return { from, to, label, width: label.length * 6, height: label ? 12 : 0 };
  }));
}

function arrange(tree: Tree, machine: Branch) {
  const size = { rankdir: 'LR' as const, nodesep: 16, edgesep: 12, ranksep: 30, marginx: 3, marginy: 8 };
  const graph = new Graph().setGraph(size);
  const boxes = machine.children.map((state) => {
    const box: Box = { width: state.name.length * LETTER + 24, height: 26 };
    graph.setNode(state.path, box);
    return { state, box };
  });
  const arrows = arrowsOf(tree, machine);
  arrows.forEach((arrow) => graph.setEdge(arrow.from.path, arrow.to.path, Object.assign(arrow, { labelpos: 'c' })));
  layout(graph as Parameters<typeof layout>[0]);
  return { boxes, arrows, ...(graph.graph() as Box) };
}

/** A line through the points with its corners rounded, and a head at its end. */
function outline(points: Spot[]): { line: string; head: string } {
  const [first, before, last] = [points[0], points.at(-2), points.at(-1)];
  if (!first || !before || !last) return { line: '', head: '' };
  const bends = points.slice(1, -1).map(({ x, y }, index) => {
    const next = points[index + 2] ?? last;
    return `Q${x} ${y} ${(x + next.x) / 2} ${(y + next.y) / 2}`;
  });
  const angle = Math.atan2(last.y - before.y, last.x - before.x);
  const barb = (turn: number) => `${last.x - 8 * Math.cos(angle + turn)} ${last.y - 8 * Math.sin(angle + turn)}`;
  return {
    line: `M${first.x} ${first.y}${bends.join('')}L${last.x} ${last.y}`,
    head: `M${last.x} ${last.y}L${barb(0.4)}L${barb(-0.4)}Z`,
  };
}

export function Machine({ run, node, active }: { run: Run; node: Branch; active: Branch | undefined }) {
  const { boxes, arrows, width, height } = useMemo(() => arrange(run.tree, node), [run.tree, node]);
  const last = run.lastTransition()?.event;
  return (
    <svg class="machine" width={width} height={height} role="group" aria-label={`The states of ${node.name}`}>
      {arrows.map(({ from, to, label, points = [], x, y }) => {
        const { line, head } = outline(points);
        return (
          <g class={`arrow${last?.from === from.path && last.to === to.path ? ' running' : ''}`} role="img"
            aria-label={`${from.name} to ${to.name}`}>
            <path d={line} fill="none" /><path d={head} class="head" /><text x={x} y={y}>{label}</text>
          </g>
        );
      })}
      {boxes.map(({ state, box: { x = 0, y = 0, width, height } }) => {
        const status = run.status(state);
        return (
          <g class={`state ${status === 'running' || status === 'threw' ? status : ''}`} data-name={state.name}
            aria-current={state === active}>
            <rect x={x - width / 2} y={y - height / 2} width={width} height={height} rx={10} />
            <text x={x} y={y}>{state.name}</text>
          </g>
        );
      })}
    </svg>
  );
}
