/** @jsxImportSource react */
// The line from a parent to a child.
import { BaseEdge, EdgeLabelRenderer, type EdgeProps, getBezierPath } from '@xyflow/react';
import { useContext } from 'react';
import { remove } from '../model/edits';
import { useEditor } from '../state/editor';
import { LiveContext } from './Card';

function Cut({ source, target, x, y }: { source: string; target: string; x: number; y: number }) {
  const { change } = useEditor();
  return (
    <EdgeLabelRenderer>
      <button className="cut nopan" aria-label="Remove this line" title="Remove this line"
        style={{ transform: `translate(-50%, -50%) translate(${x}px, ${y}px)` }}
        onClick={() => change((tree) => remove(tree, [], [[source, target]]))}>×</button>
    </EdgeLabelRenderer>
  );
}

export function Line(props: EdgeProps) {
  const [{ source, target, selected }, [path, x, y]] = [props, getBezierPath(props)];
  const isLive = useContext(LiveContext).statuses.get(target) === 'running';
  return (
    <>
      <BaseEdge path={path} className={isLive ? 'live' : ''} />
      {selected && <Cut {...{ source, target, x, y }} />}
    </>
  );
}
