/** @jsxImportSource react */
// One node on the canvas.
import { Handle, type Node, type NodeProps, Position, useUpdateNodeInternals } from '@xyflow/react';
import { createContext, useContext, useEffect, useRef } from 'react';
import type { Kind } from '../model/kinds';
import type { Problem } from '../model/problems';
import { STILL } from '../trial/live';

export type CardNode = Node<{
  title: string;
  detail: string;
  kind: Kind | undefined;
  /** Its place in the order of execution. A node that never runs has none. */
  order: number | undefined;
  hasOut: boolean;
  problems: Problem[];
}>;

export const LiveContext = createContext(STILL);

const WORDS: Record<string, [condition: string, other: string]> = {
  running: ['running', 'running'], success: ['yes', 'done'], failure: ['no', 'failed'], threw: ['error', 'error'],
};

export function Card({ id, data, isConnectable }: NodeProps<CardNode>) {
  const { title, detail, kind, order, hasOut, problems } = data;
  const live = useContext(LiveContext);
  const [measure, hadOut] = [useUpdateNodeInternals(), useRef(hasOut)];
  useEffect(() => {
    if (hadOut.current !== hasOut) measure(id);
    hadOut.current = hasOut;
  }, [hasOut]);
  const [status, isRoot] = [live.statuses.get(id), kind === 'root'];
  const flaw = problems.some(({ stops }) => stops) ? 'error' : problems.length > 0 ? 'doubt' : '';
  const text = problems.map((problem) => problem.text).join('\n');
  return (
    <div className={`card ${kind ?? ''} ${flaw} ${order || isRoot ? '' : 'loose'}`} data-status={status}
      title={text || `${title}\n${detail}`}>
      {!isRoot && <Handle type="target" position={Position.Top} isConnectable={isConnectable} title="In" />}
      <b>{title}</b>
      <small>{isRoot ? live.standing || detail : detail}</small>
      {order && <span className="order">{order}</span>}
      {flaw && <span className="flaw" role="img" aria-label={text}>!</span>}
      {status && <span className="status">{WORDS[status]?.[kind === 'condition' ? 0 : 1]}</span>}
      {hasOut && <Handle type="source" position={Position.Bottom} isConnectable={isConnectable} title="Out" />}
    </div>
  );
}
