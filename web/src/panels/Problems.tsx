import { useRef } from 'preact/hooks';
import { useDrawing } from '../drawing';
import { useKeys } from '../keys';
import type { Problem } from '../recording/problems';
import type { View } from '../Replay';
import { count } from '../words';

const SHOWN = 200;

function whose({ pets, times }: Problem): string {
  const names = [...pets].map(({ name }) => name);
  const who = names.length > 4 ? [...names.slice(0, 3), count(names.length - 3, 'other')] : names;
  return [who.join(', '), times > 1 ? count(times, 'time') : ''].filter(Boolean).join(' · ');
}

/** All that went wrong, for every pet and at any tick. */
export function Problems({ view: { go, keys }, problems }: { view: View; problems: Problem[] }) {
  const next = useRef(0);
  const visit = (problem: Problem | undefined) =>
    problem && go({ tick: problem.tick, ...(problem.pet && { pet: problem.pet }) });
  useKeys(keys, { p: () => visit(problems[next.current++ % problems.length]) });
  return useDrawing(() => problems.length === 0 ? null : (
    <section class="problems" aria-label="Problems">
      <h2>{count(problems.length, 'problem')}</h2>
      <ul class="scrolls">
        {problems.slice(0, SHOWN).map((problem) => (
          <li>
            <button onClick={() => visit(problem)}>{problem.tick ? `tick ${problem.tick}` : 'at the start'}</button>
            <span><b>{whose(problem)}</b> {problem.text}</span>
          </li>
        ))}
        {problems.length > SHOWN && <li>The other {problems.length - SHOWN} are in the log.</li>}
      </ul>
    </section>
  ), [problems]);
}
