// A tree from left to right, as nested lists, so that a long name wraps and a wide tree only grows downward.
import type { JSX } from 'preact';
import { useDrawing } from '../drawing';
import type { Run } from '../recording/history';
import type { Branch } from '../recording/tree';
import { useReveal } from '../scroll';
import { Machine } from './Machine';

export function TreeView({ run, active }: { run: Run; active: Branch | undefined }) {
  const { tree } = run;
  const nodes = [...tree.nodes.values()];
  const statuses = nodes.map((node) => run.status(node)).join();
  const drawing = useDrawing(() => {
    let number = 0;
    /** Below an abandoned branch or a former state, statuses are only history. */
    const draw = (node: Branch, wasLeft: boolean): JSX.Element => {
      const status = run.status(node);
      const isPast = status !== 'running' && status !== 'threw'
        && (wasLeft || status === 'abandoned' || node.kind === 'state');
      const isMachine = node.kind === 'machine';
      const children = isMachine ? node.children.filter((state) => state.children.length > 0) : node.children;
      const kind = [node.kind === node.name ? '' : node.kind, status === 'threw' ? 'threw an error' : ''];
      return (
        <li class={`${status === 'running' ? 'live' : ''}${isMachine ? ' hangs' : ''}`}>
          <div class={`node ${status ?? ''}${isPast ? ' past' : ''}`} data-name={node.name}
            aria-current={node === active && node.kind !== 'state'} title={`${node.path}: ${status ?? 'not reached'}`}>
            <b>{String(++number)}</b>
            <span>{node.name} <small>{kind.filter(Boolean).join(', ')}</small></span>
          </div>
          {node.children.length > 0 && (
            <ol>
              {isMachine && <li class={status === 'running' ? 'live' : ''}><Machine {...{ run, node, active }} /></li>}
              {children.map((child) => draw(child, isPast))}
            </ol>
          )}
        </li>
      );
    };
    return tree.root && draw(tree.root, false);
  }, [tree, statuses, active, run.lastTransition()]);
  return (
    <div class="pane tree scrolls" role="group" aria-label="Tree" tabIndex={0}
      ref={useReveal<HTMLDivElement>(tree, active)}>
      <ol>{drawing}</ol>
    </div>
  );
}
