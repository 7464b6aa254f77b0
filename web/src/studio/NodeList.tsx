/** @jsxImportSource react */
// The list that nodes are dragged from.
import { useReactFlow } from '@xyflow/react';
import { useState } from 'react';
import { DRAGGED } from './canvas/Canvas';
import { add, connect, nextId, objection, spotBelow } from './model/edits';
import { type Kind, type NodeType, room } from './model/kinds';
import { parentOf, ROOT, spoken } from './model/tree';
import { FIT } from './commands';
import { useEditor } from './state/editor';
import type { Asked } from './Studio';

const GROUPS: [Kind, string][] = [
  ['composite', 'Choose and order'], ['condition', 'Conditions: if…'], ['action', 'Actions: do…'],
  ['decorator', 'Change one node'],
];

export function NodeList({ ask }: { ask: (asked: Asked) => void }) {
  const { tree, types, change, selected, select, files } = useEditor();
  const [query, setQuery] = useState('');
  const flow = useReactFlow();
  const words = query.toLowerCase().split(/[\s_]+/);
  const has = (text: string) => words.every((word) => text.toLowerCase().includes(word));
  const found = [...types.values()].filter((it) => it.kind !== 'root' && has(`${it.name} ${it.description}`));

  /** Under the selected node, or beside it if it takes no children. */
  const place = (type: NodeType | undefined) => {
    if (!tree || !type) return;
    const [near, id] = [selected[0] ?? tree.nodes.get(ROOT)?.children[0] ?? ROOT, nextId(tree)];
    const { type: nearType = '', children = [] } = tree.nodes.get(near) ?? {};
    const parent = children.length < room(types.get(nearType)?.kind) ? near : parentOf(tree, near) ?? ROOT;
    const grown = add(tree, type, spotBelow(tree, parent));
    change(() => (objection(grown, types, parent, id) ? grown : connect(grown, parent, id)));
    select([id]);
    setTimeout(() => void flow.fitView(FIT), 50);
  };
  const entry = (type: NodeType) => (
    <li key={type.name} className={type.kind} draggable={Boolean(tree)} data-type={type.name}
      onDragStart={({ dataTransfer }) => dataTransfer.setData(DRAGGED, type.name)}>
      <div role="button" tabIndex={0} aria-disabled={!tree} title={type.description} onClick={() => place(type)}
        onKeyDown={({ key }) => (key === 'Enter' || key === ' ') && place(type)}>
        <b>{spoken(type.name)}</b>
        <small>{type.description}</small>
      </div>
      {type.file && (
        <button aria-label={`Edit the type ${type.name}`} title="Edit this node type"
          onClick={() => ask({ for: 'type', name: type.name })}>✎</button>
      )}
    </li>
  );
  const best = found.find(({ name }) => name === words.join('_')) ?? found.find(({ name }) => has(name)) ?? found[0];
  const isNew = ({ file }: NodeType) => Number(Boolean(file && files.storedText(file) === undefined));
  return (
    <section className="list" aria-label="Node list">
      <h2>
        Nodes
        <button onClick={() => ask({ for: 'type' })} title="Make your own action or condition">+ New</button>
        <button onClick={() => ask({ for: 'import' })} title="Take a node from another project">Import</button>
      </h2>
      <input type="search" placeholder="Search, as in “player”" aria-label="Search the nodes" value={query}
        onChange={({ target }) => setQuery(target.value)} onKeyDown={({ key }) => key === 'Enter' && place(best)} />
      <div>
        {GROUPS.filter(([kind]) => found.some((it) => it.kind === kind)).map(([kind, title]) => (
          <details key={kind} open className={kind}>
            <summary>{title}</summary>
            <ul>{found.filter((it) => it.kind === kind).sort((a, b) => isNew(b) - isNew(a)).map(entry)}</ul>
          </details>
        ))}
        {found.length === 0 && <p>No node matches. “+ New” makes your own.</p>}
      </div>
    </section>
  );
}
