import { short } from '../words';
import type { Actor } from './actor';
import type { Recording } from './recording';
import { ensure } from './search';

/** A warning, or the failures of one callback at one line. */
export interface Problem {
  /** When it first came, and to whom. */
  tick: number;
  pet: Actor | undefined;
  pets: Set<Actor>;
  text: string;
  times: number;
}

export function problemsOf(recording: Recording): Problem[] {
  const found = new Map<string, Problem>();
  const entries = [undefined, ...recording.pets].flatMap((pet) =>
    recording.entriesOf(pet).filter(({ event }) => event.is === 'failure' || 'tone' in event));
  for (const { tick, pet, event } of entries.sort((a, b) => a.order - b.order)) {
    let key: string, text: string;
    if (event.is === 'failure') {
      key = `${event.callback} ${event.message.split(': ')[0]}`;
      text = `${short(event.callback)} fails: ${event.message}`;
    } else if (event.is === 'line' && event.tone === 'warning') key = text = event.text;
    else continue;
    const problem = ensure(found, key, () => ({ tick, pet, pets: new Set<Actor>(), text, times: 0 }));
    problem.times++;
    if (pet) problem.pets.add(pet);
  }
  return [...found.values()];
}
