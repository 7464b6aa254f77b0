import { useMemo, useRef, useState } from 'preact/hooks';
import { useKeys } from '../keys';
import { fold, type Row } from '../recording/fold';
import { linesOf } from '../recording/story';
import type { View } from '../Replay';
import { Toggle } from '../Toggle';
import { Lines, repeats } from './Lines';

export function Log({ view }: { view: View }) {
  const { recording, keys } = view;
  const [[query, setQuery], everyone, folding] = [useState(''), useState(false), useState(true)];
  const [copied, setCopied] = useState<{ rows: Row[]; word: string }>();
  const search = useRef<HTMLInputElement>(null);
  useKeys(keys, { '/': () => search.current?.select() });

  const pet = everyone[0] ? undefined : view.pet;
  const lines = useMemo(() => linesOf(recording, [undefined, ...(pet ? [pet] : recording.pets)]), [recording, pet]);
  const rows: Row[] = useMemo(() => {
    const wanted = query.trim().toLowerCase();
    const found = wanted ? lines.filter(({ text }) => text.toLowerCase().includes(wanted)) : lines;
    return folding[0] ? fold(found) : found;
  }, [lines, query, folding[0]]);

  const copy = async () => {
    const text = rows.map((row) => `${row.tick}\t${row.text}${repeats(row)}\n`).join('');
    await navigator.clipboard.writeText(text);
    setCopied({ rows, word: 'Copied' });
  };
  const leave = ({ key }: KeyboardEvent) => {
    if (key === 'Enter' || key === 'Escape') search.current?.closest('section')?.querySelector('div')?.focus();
  };
  return (
    <section class="log" aria-label="Log">
      <h2>
        <input type="search" ref={search} placeholder="Search the log" aria-label="Search the log" value={query}
          onInput={(event) => setQuery(event.currentTarget.value)} onKeyDown={leave} />
        {recording.pets.length > 1 && <Toggle label="All pets" state={everyone} />}
        <Toggle label="Fold" state={folding} />
        <button onClick={() => void copy().catch(() => setCopied({ rows, word: 'Refused' }))}>
          {copied?.rows === rows ? copied.word : 'Copy'}
        </button>
      </h2>
      <Lines view={view} rows={rows} label="Lines of the log" />
    </section>
  );
}
