// The side panels about the selected pet.
import { useDrawing } from '../drawing';
import type { Entry } from '../recording/recording';
import type { EventOf } from '../recording/format';
import type { Problem } from '../recording/problems';
import type { View } from '../Replay';
import { useReveal } from '../scroll';
import { point, short } from '../words';

/** For how many ticks a changed memory stays marked. */
const FRESH = 20;

export function Pets({ view: { recording, pet, tick, mind, go }, problems }: { view: View; problems: Problem[] }) {
  const buttons = useDrawing(() => recording.pets.map((each) => (
    <button aria-current={each === pet} tabIndex={each === pet || recording.pets.length < 9 ? 0 : -1}
      style={{ '--tone': each.colour }} onClick={() => go({ pet: each })}>
      {each.name}
      {problems.some(({ pets }) => pets.has(each)) && <b class="failed" role="img" aria-label="has failures"> ✕</b>}
    </button>
  )), [recording, pet, problems]);
  const [pose, company] = [pet?.poseAt(tick), mind.latest('company')?.event];
  const where = pose ? `at ${point(pose.at)}` : 'not in the world';
  return (
    <section class="pets" aria-label="Pets">
      <div ref={useReveal<HTMLDivElement>(pet)}>{buttons}</div>
      <p class="where">{pet ? `${pet.kind}, ${where}` : 'There are no pets.'}</p>
      {company?.leader && <p class="company">Recruited by {company.leader}</p>}
      {Boolean(company?.recruits.length) && <p class="company">Has recruited {company?.recruits.join(', ')}</p>}
    </section>
  );
}

export function Standings({ view: { mind } }: { view: View }) {
  const standings = mind.all('standing').sort((a, b) => a.event.priority - b.event.priority);
  const first = standings.find(({ event }) => event.state === 'failed' || event.state === 'running')?.event.behavior;
  return (
    <section class="standings" aria-label="What runs, and why not">
      <h2>What runs, and why not</h2>
      <ul class="scrolls" ref={useReveal<HTMLUListElement>(first)}>
        {standings.map(({ tick, event: { behavior, state, priority, text } }) => (
          <li class={state} aria-current={behavior === first}>
            <small>priority {priority} · since {tick}</small>
            <b>{short(behavior)}</b> <span>{state === 'running' ? 'runs' : short(text)}</span>
          </li>
        ))}
        {standings.length === 0 && <li class="none">No behaviors at this tick.</li>}
      </ul>
    </section>
  );
}

function valueOf(memory: Entry<EventOf<'memory'>> | undefined): string | null | undefined {
  return memory?.event.at ? `[${point(memory.event.at)}]` : memory?.event.shown;
}

export function Memories({ view: { mind, tick } }: { view: View }) {
  const memories = mind.all('memory').sort((a, b) => a.event.name.localeCompare(b.event.name));
  return (
    <section class="memories" aria-label="Memories">
      <h2>Memories {memories.length === 0 && <span class="legend">none</span>}</h2>
      <ul class="scrolls">
        {memories.map((memory) => {
          const [value, fresh] = [valueOf(memory), tick - memory.tick < FRESH];
          const before = valueOf(mind.latest('memory', memory.event.name, 1));
          return (
            <li class={fresh ? 'changed' : ''}>
              <small>tick {memory.tick}</small>
              <b>{short(memory.event.name)}</b> {fresh && before && before !== value && <del>{before}</del>}{' '}
              <span class={value === null ? 'none' : ''}>{value ?? 'forgotten'}</span>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
