/** @jsxImportSource react */
import { useReactFlow } from '@xyflow/react';
import { titleOf } from '../model/tree';
import { useEditor } from '../state/editor';

const SHOWN = 50;

/** The list under the canvas. A click goes to the node. */
export function Problems() {
  const { problems, select, tree } = useEditor();
  const flow = useReactFlow();
  if (problems.length === 0) return null;
  const visit = (ids: string[]) => {
    select(ids.slice(0, 1));
    void flow.fitView({ nodes: ids.map((id) => ({ id })), minZoom: flow.getZoom(), maxZoom: flow.getZoom() });
  };
  return (
    <ul className="faults" aria-label="What is wrong">
      {problems.slice(0, SHOWN).map(({ nodes, text, stops }, index) => {
        const node = tree?.nodes.get(nodes[0] ?? '');
        return (
          <li key={index} className={stops ? 'error' : 'doubt'}>
            {node && <button onClick={() => visit(nodes)}>{titleOf(node)}</button>}
            {text}
          </li>
        );
      })}
    </ul>
  );
}
