/** @jsxImportSource react */
import {
  Background, Controls, type Edge, type FinalConnectionState, type NodeChange, Panel, ReactFlow, useReactFlow,
} from '@xyflow/react';
import { type DragEvent, useMemo, useState } from 'react';
import { FIT } from '../commands';
import { add, connect, move, nextId, objection, spotBelow } from '../model/edits';
import { type Kind, room, type Types } from '../model/kinds';
import { GRID, HEIGHT, spotsOf, WIDTH } from '../model/layout';
import { branch, type Id, ROOT, spoken, type Spot, textOf, titleOf, type Tree, type TreeNode } from '../model/tree';
import { same } from '../model/yaml';
import { useEditor } from '../state/editor';
import type { Live } from '../trial/live';
import { Card, type CardNode, LiveContext } from './Card';
import { Line } from './Line';

/** The kind of data that a drag from the node list carries. */
export const DRAGGED = 'application/x-petmind-node';

const [NODE_TYPES, EDGE_TYPES] = [{ card: Card }, { default: Line }];
const SIZE = { width: WIDTH, height: HEIGHT };
const [SNAP, ADDING_KEYS]: [Spot, string[]] = [[GRID, GRID], ['Control', 'Meta', 'Shift']];
const LUA_KINDS: Record<string, Kind> = {
  condition: 'condition', action: 'action', script: 'action', machine: 'composite', utility: 'composite',
};
const GISTS = new Map(Object.entries({
  root: 'starts here', priority: 'the first that works', sequence: 'all, while they work', invert: 'not',
  mem_sequence: 'step by step', mem_priority: 'picks one, and stays',
}));

/** Its type if it has a name of its own, and its most telling variable. */
function detailOf(node: TreeNode, types: Types): string {
  const variables = types.get(node.type)?.variables ?? [];
  const given = variables.filter(({ name }) => name in node.with);
  const name = (given.find((it) => !same(it.value, node.with[it.name])) ?? given[0])?.name ?? Object.keys(node.with)[0];
  const value = name && [node.with[name]].flat().map(textOf).join(', ');
  const gist = name && value ? `${name.replaceAll('_', ' ')}: ${value}` : GISTS.get(node.type);
  return [node.name && spoken(node.type), !(node.name && node.children.length > 0) && gist].filter(Boolean).join(' · ');
}

function nodeAt(x: number, y: number): Id | undefined {
  return document.elementFromPoint(x, y)?.closest<HTMLElement>('.react-flow__node')?.dataset.id;
}

export function Canvas({ tree, live }: { tree: Tree; live: Live }) {
  const { tree: editable, types, problems, selected, select, change, say } = useEditor();
  const flow = useReactFlow();
  const [[dragged, setDragged], [line, setLine]] = [useState<Map<Id, Spot>>(), useState<string>()];
  // Either nodes are selected or one line is, so that Delete never takes a line that was forgotten about.
  if (line && selected.length > 0) setLine(undefined);
  const spots = useMemo(() => spotsOf(tree), [tree]);

  const nodes = useMemo(() => {
    const order = new Map(branch(dragged ? move(tree, dragged, spots) : tree, ROOT).map((id, index) => [id, index]));
    return [...tree.nodes].map(([id, node]): CardNode => {
      const kind = types.get(node.type)?.kind ?? (editable ? undefined : LUA_KINDS[node.type]);
      const [x, y] = dragged?.get(id) ?? spots.get(id) ?? [0, 0];
      const data = {
        title: titleOf(node), detail: detailOf(node, types), kind, order: order.get(id) || undefined,
        hasOut: room(kind) > 0 || node.children.length > 0, problems: problems.filter((it) => it.nodes.includes(id)),
      };
      return { id, type: 'card', position: { x, y }, ...SIZE, measured: SIZE, data, ariaLabel: data.title,
        selected: selected.includes(id), draggable: Boolean(editable) && id !== ROOT };
    });
  }, [tree, spots, dragged, types, problems, selected.join()]);
  const edges = useMemo(() => [...tree.nodes].flatMap(([source, { children }]) =>
    [...new Set(children)].filter((target) => tree.nodes.has(target)).map((target): Edge => {
      const id = JSON.stringify([source, target]);
      return { id, source, target, selected: id === line, selectable: Boolean(editable), focusable: false };
    })), [tree, line]);

  const onNodesChange = (changes: NodeChange<CardNode>[]) => {
    const moved = new Map<Id, Spot>();
    for (const it of changes) {
      if (it.type === 'select') select((old) => [...old.filter((id) => id !== it.id), ...(it.selected ? [it.id] : [])]);
      if (it.type === 'position' && it.position) moved.set(it.id, [it.position.x, it.position.y]);
    }
    if (moved.size === 0) return;
    const isDragging = changes.some((it) => it.type === 'position' && it.dragging);
    setDragged(isDragging ? moved : undefined);
    // Without a drag it is an arrow key, and a run of those is one step.
    if (!isDragging) change((old) => move(old, moved), dragged ? undefined : 'arrows');
  };
  const link = (from: Tree, parent: Id, child: Id) => {
    const why = objection(from, types, parent, child);
    say(why);
    return why ? from : connect(from, parent, child);
  };
  /** A line may end anywhere on a node. */
  const onConnectEnd = (event: MouseEvent | TouchEvent, { fromNode, fromHandle, toNode }: FinalConnectionState) => {
    const end = 'changedTouches' in event ? event.changedTouches[0] : event;
    const other = (end && nodeAt(end.clientX, end.clientY)) ?? toNode?.id;
    if (!fromNode || !other || other === fromNode.id) return;
    const [parent, child] = fromHandle?.type === 'source' ? [fromNode.id, other] : [other, fromNode.id];
    change((old) => link(old, parent, child));
  };
  /** A node that is dropped on another is hung from it. */
  const onDrop = (event: DragEvent<HTMLElement>) => {
    event.preventDefault();
    const [type, parent] = [types.get(event.dataTransfer.getData(DRAGGED)), nodeAt(event.clientX, event.clientY)];
    if (!type) return;
    const [{ x, y }, id] = [flow.screenToFlowPosition({ x: event.clientX, y: event.clientY }), nextId(tree)];
    change((old) => (parent ? link(add(old, type, spotBelow(old, parent)), parent, id)
      : add(old, type, [x - WIDTH / 2, y - HEIGHT / 2])));
    select([id]);
    getSelection()?.removeAllRanges();
    event.currentTarget.focus();
    if (!parent) return;
    const [[left, top], frame] = [spotBelow(tree, parent), event.currentTarget.getBoundingClientRect()];
    const corner = flow.flowToScreenPosition({ x: left + WIDTH, y: top + HEIGHT });
    if (corner.x > frame.right || corner.y > frame.bottom) setTimeout(() => void flow.fitView(FIT), 50);
  };
  const isBare = tree.nodes.size === 1;
  return (
    <section className="canvas" aria-label="Canvas" tabIndex={-1} onDrop={onDrop}
      onDragOver={(event) => editable && event.preventDefault()}>
      <LiveContext value={live}>
        <ReactFlow nodes={nodes} edges={edges} nodeTypes={NODE_TYPES} edgeTypes={EDGE_TYPES} colorMode="dark"
          onNodesChange={onNodesChange} onConnectEnd={onConnectEnd} nodesConnectable={Boolean(editable)}
          onEdgeClick={(_, { id }) => editable && (select([]), setLine(id))} onPaneClick={() => setLine(undefined)}
          isValidConnection={({ source, target }) => !objection(tree, types, source, target)} connectOnClick={false}
          deleteKeyCode={null} multiSelectionKeyCode={ADDING_KEYS} panActivationKeyCode={null}
          snapToGrid snapGrid={SNAP} minZoom={0.1} zoomOnDoubleClick={false}
          onlyRenderVisibleElements={nodes.length > 150}
          fitView={!isBare} fitViewOptions={FIT} defaultViewport={{ x: 100, y: 70, zoom: 1 }}
          proOptions={{ hideAttribution: true }}>
          <Background gap={20} />
          <Controls showInteractive={false} fitViewOptions={FIT} />
          {!editable && <Panel position="top-left">This tree is written in Lua, so it is read-only here.</Panel>}
          {isBare && (
            <Panel position="bottom-center" className="hint">
              Drag a <b>Priority</b> from the list onto the root. Under it, give each thing that the pet can do
              a <b>Sequence</b>, with a condition on the left and an action on the right.
            </Panel>
          )}
        </ReactFlow>
      </LiveContext>
    </section>
  );
}
