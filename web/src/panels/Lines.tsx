import { useRef, useState } from 'preact/hooks';
import { useDrawing } from '../drawing';
import type { Row } from '../recording/fold';
import { indexAt } from '../recording/search';
import type { View } from '../Replay';
import { useReveal } from '../scroll';
import { count } from '../words';

/** How many rows are drawn on each side of the present one, and how many more a button brings. */
const MARGIN = 60;
const MORE = 500;

export function repeats({ times, until }: Row): string {
  return times ? ` ×${times.toLocaleString('en')}, until tick ${until}` : '';
}

/** Lines in reading order, with the present one marked and those still to come dimmed. */
export function Lines({ view: { tick, go }, rows, label }: { view: View; rows: Row[]; label: string }) {
  const current = indexAt(rows, tick);
  const [, redraw] = useState({});
  const drawn = useRef({ rows, from: 0, to: -1 });
  const { from, to } = (drawn.current =
    drawn.current.rows === rows && current + 1 >= drawn.current.from && current < drawn.current.to
      ? drawn.current : { rows, from: Math.max(0, current - MARGIN), to: current + 1 + MARGIN });
  const widen = (by: { from: number } | { to: number }) => redraw(Object.assign(drawn.current, by) && {});

  const walk = (event: KeyboardEvent) => {
    const index = { ArrowUp: indexAt(rows, tick - 1), ArrowDown: current + 1 }[event.key];
    const row = rows[index ?? -1];
    if (!row) return;
    event.preventDefault();
    go({ tick: row.tick });
  };
  const items = useDrawing(() => rows.slice(from, to).map((row, index) => (
    <li key={from + index} class={`${row.tone}${from + index > current ? ' later' : ''}`}
      aria-current={from + index === current}>
      <button tabIndex={-1} onClick={() => go({ tick: row.tick })}>{String(row.tick)}</button>
      <span>{row.text}{row.times && <em>{repeats(row)}</em>}</span>
    </li>
  )), [rows, from, to, current]);
  return (
    <div class="lines scrolls" role="group" aria-label={label} tabIndex={0} onKeyDown={walk}
      ref={useReveal<HTMLDivElement>(rows, current)}>
      {from > 0 && (
        <button onClick={() => widen({ from: Math.max(0, from - MORE) })}>{count(from, 'earlier line')}</button>
      )}
      <ol>{items}</ol>
      {to < rows.length && (
        <button onClick={() => widen({ to: to + MORE })}>{count(rows.length - to, 'later line')}</button>
      )}
      {rows.length === 0 && <p>No lines.</p>}
    </div>
  );
}
