// The node types that can be dragged onto the canvas.
import type { Checked, Value } from '../server';
import { variablesIn } from './script';

export type Kind = 'root' | 'composite' | 'decorator' | 'condition' | 'action';

export interface Variable {
  name: string;
  value: Value;
  help: string;
  choices?: string[];
}

export interface NodeType {
  name: string;
  kind: Kind;
  description: string;
  variables: Variable[];
  /** Its script. A built-in type has none. */
  file?: string;
}

export type Types = ReadonlyMap<string, NodeType>;

const TICKS: Variable = { name: 'ticks', value: 20, help: '20 ticks are a second.' };

const BUILT_IN: [string, Kind, string, ...Variable[]][] = [
  ['root', 'root', 'Every run begins here.'],
  ['priority', 'composite', 'Tries its children from left to right, and takes the first that works. It asks again in '
    + 'every tick, so the left ones interrupt the right ones.'],
  ['sequence', 'composite', 'Runs its children from left to right while they work, from the first in every tick. Use '
    + 'it for “if this, do that”.'],
  ['mem_sequence', 'composite', 'Runs its children one after the other, and remembers where it is. Use it for steps '
    + 'that take time.'],
  ['mem_priority', 'composite', 'Takes the first child that works, and stays with it until it is done.'],
  ['parallel', 'composite', 'Runs all of its children at once.',
    { name: 'succeed', value: 'all', help: 'Whether all must work, or any one.', choices: ['all', 'any'] }],
  ['invert', 'decorator', 'Says “not”: it turns its child’s yes into no, and no into yes.'],
  ['repeat_times', 'decorator', 'Runs its child several times.', { name: 'times', value: 3, help: 'How often.' }],
  ['until_failure', 'decorator', 'Runs its child again and again, until it fails.'],
  ['until_success', 'decorator', 'Runs its child again and again, until it works.'],
  ['max_time', 'decorator', 'Gives up on its child if that takes too long.', { ...TICKS, value: 100 }],
  ['wait', 'action', 'Does nothing for a while.', TICKS],
];

/** A variable's place and help come from its script. */
export function typesOf(loaded: Checked['types'], scriptOf: (file: string) => string | undefined): Types {
  const builtIn = BUILT_IN.map(([name, kind, description, ...variables]) => ({ name, kind, description, variables }));
  const scripted = loaded.map(({ defaults, ...type }) => {
    const written = variablesIn(scriptOf(type.file) ?? '');
    const names = new Set([...written.keys(), ...Object.keys(defaults)].filter((it) => Object.hasOwn(defaults, it)));
    const variables = [...names].map((name) => ({ name, value: defaults[name] ?? '', help: written.get(name) ?? '' }));
    return { ...type, variables };
  });
  return new Map([...builtIn, ...scripted].map((type) => [type.name, type]));
}

/** A duration can be given in milliseconds instead. */
export function variablesFor(type: NodeType | undefined, given: object): Variable[] {
  const inMillis = (it: Variable) => !type?.file && it.name === 'ticks' && 'ms' in given && !('ticks' in given);
  return (type?.variables ?? []).map((it) => (inMillis(it) ? { name: 'ms', value: 1000, help: 'Milliseconds.' } : it));
}

export function room(kind: Kind | undefined): number {
  return kind === 'composite' ? Infinity : Number(kind === 'root' || kind === 'decorator');
}
