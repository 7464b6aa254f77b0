// A module's text, at the line where its script waits or where a node threw.
import { useDrawing } from '../drawing';
import type { Run } from '../recording/history';
import { type Branch, lineage } from '../recording/tree';
import { useReveal } from '../scroll';

/** How many lines are drawn on each side of the marked one. */
const MARGIN = 300;

function markOf(run: Run, active: Branch | undefined): { line: number | null; tone: string; text: string } {
  const thrown = active && run.of('failure', active)?.event.message.slice(run.tree.file.length);
  if (thrown) {
    const [, line, text = thrown] = /^(?::(\d+))?: (.*)/s.exec(thrown) ?? [];
    return { line: line ? Number(line) : active.line, tone: 'threw', text: `threw: ${text}` };
  }
  const waits = (node: Branch) => run.status(node) === 'running' && run.of('wait', node);
  const script = [...run.tree.nodes.values(), ...lineage(active)].findLast(waits);
  const wait = script && run.of('wait', script);
  if (wait) {
    const { line, what, ticks } = wait.event;
    const limit = ticks === null ? '' : `, until tick ${wait.tick + ticks}${what.startsWith('time') ? '' : ' at most'}`;
    return { line, tone: 'running', text: `waits for ${what}${limit}` };
  }
  const first = active ?? [...run.tree.nodes.values()].find(({ kind }) => kind === 'script');
  return { line: first?.line ?? null, tone: '', text: 'no script is waiting' };
}

export function Source({ run, active }: { run: Run; active: Branch | undefined }) {
  const { file, source } = run.tree;
  const { line, tone, text } = markOf(run, active);
  const lines = useDrawing(() => {
    const from = Math.max(0, (line ?? 0) - MARGIN);
    return source.slice(from, from + 2 * MARGIN).map((code, index) => (
      <li class={from + index + 1 === line ? tone : ''} aria-current={from + index + 1 === line}>
        <b>{from + index + 1}</b><i>{/^\s*/.exec(code)?.[0]}</i><code>{code.trimStart()}</code>
      </li>
    ));
  }, [source, line, tone]);
  return (
    <div class="pane source">
      <h3 class={tone}>{file.split('/').at(-1)}{tone && line ? `:${line}` : ''} <span>{text}</span></h3>
      <ol class="scrolls" aria-label="Source" tabIndex={0} ref={useReveal<HTMLOListElement>(source, line, text)}>
        {lines}
      </ol>
    </div>
  );
}
