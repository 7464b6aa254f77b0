// Entries in words: the lines of the log, and the decisions that trees make.
import { short } from '../words';
import type { Actor } from './actor';
import type { EventOf } from './format';
import type { History } from './history';
import type { Entry, Recording } from './recording';
import { ensure } from './search';
import { type Branch, lineage, type Tree } from './tree';

export interface Line {
  tick: number;
  order: number;
  pet: Actor | undefined;
  tone: 'plain' | 'scene' | 'warning' | 'failure' | 'change' | 'decision' | 'speech';
  text: string;
}

/** From this tick on a behavior's tree is at this node, or nowhere. */
export interface Decision {
  tick: number;
  behavior: string;
  label: string | undefined;
}

export interface Story {
  lines: Line[];
  decisions: Decision[];
}

/** The nameless `run` of a state or an option adds nothing to the name of that. */
function isPlumbing({ name, kind, above }: Branch): boolean {
  return name === kind && (above?.kind === 'state' || above?.kind === 'option');
}

/** The states, options and named nodes that lead to a node. */
function labelOf(node: Branch): string {
  const telling = lineage(node).slice(1).filter((it) => it === node || it.name !== it.kind);
  return telling.filter((it) => !isPlumbing(it)).slice(-2).map(({ name }) => name).join(' › ') || node.name;
}

class Teller implements Story {
  readonly lines: Line[] = [];
  readonly decisions: Decision[] = [];
  private readonly trees = new Map<string, Tree>();
  private readonly statuses = new Map<Branch, string>();
  private readonly chosen = new Map<Branch, string>();
  /** By behavior, the innermost running node that was last told of. */
  private readonly told = new Map<string, Branch | undefined>();
  /** The last entry of this tick about each tree that has changed in it. */
  private readonly changed = new Map<Tree, Entry>();
  private asked: EventOf<'asked'> | undefined;
  private company: EventOf<'company'> | undefined;
  private entering = '';

  constructor(private readonly history: History, entries: Entry[]) {
    entries.forEach((entry, index) => {
      this.read(entry);
      if (entries[index + 1]?.tick !== entry.tick) this.endTick();
    });
    this.lines.sort((a, b) => a.order - b.order);
  }

  private say({ tick, order, pet }: Entry, tone: Line['tone'], text: string): void {
    this.lines.push({ tick, order, pet, tone, text });
  }

  private read(entry: Entry): void {
    const { event } = entry;
    const pet = entry.pet?.name ?? 'A module';
    const tree = 'behavior' in event ? this.trees.get(event.behavior) : undefined;
    const say = (tone: Line['tone'], text: string) => this.say(entry, tone, text);
    switch (event.is) {
      case 'line': return say(event.tone, event.text);
      case 'print': return say('plain', `${pet} prints: ${event.text}`);
      case 'start': return say('change', `${pet} starts ${short(event.behavior)}`);
      case 'stop': return say('change', event.reason === 'completed'
        ? `${pet} finishes ${short(event.behavior)}` : `${pet} stops ${short(event.behavior)} (${event.reason})`);
      case 'failure': return say('failure', `${pet}'s ${short(event.callback)} fails: ${event.message}`);
      case 'wait': return say('decision', `${pet} waits for ${event.what}${event.line ? `, line ${event.line}` : ''}`);
      case 'recruited': return say('speech', `${pet} recruits ${event.recruit}`);
      case 'said': return say('speech', `${pet}: ${event.text}`);
      case 'asked':
        this.asked = event;
        return say('speech', [`${pet} asks ${event.player}: ${event.text}`,
          ...event.choices.map((choice, index) => `  [${index + 1}] ${choice}`)].join('\n'));
      case 'answered': return say('speech', `${this.asked?.player ?? 'The player'} ${event.choice === null
        ? 'gives no answer' : `answers: ${this.asked?.choices[event.choice - 1] ?? event.choice}`}`);
      case 'company':
        for (const recruit of this.company?.recruits ?? []) {
          if (!event.recruits.includes(recruit)) say('speech', `${pet} lets ${recruit} go`);
        }
        this.company = event;
        return;
      case 'transition': {
        const [from, to] = [event.from, event.to].map((path) => tree?.nodes.get(path)?.name ?? path);
        this.entering = event.to;
        return say('decision', `${pet} goes from state ${from} to ${to}`);
      }
      case 'scores': {
        const [best, node] = [event.options[0], tree?.nodes.get(event.path)];
        const choice = best ? [best.name, best.target ?? []].flat().join(' on ') : 'nothing';
        if (node && (this.statuses.get(node) !== 'running' || this.chosen.get(node) !== choice)) {
          this.chosen.set(node, choice);
          say('decision', `${pet} chooses ${choice}`);
        }
        return;
      }
      case 'tree': {
        const made = this.history.trees.get(entry);
        return void (made && this.trees.set(event.behavior, made));
      }
      case 'node': return tree && this.readNode(entry, pet, tree, event);
    }
  }

  private readNode(entry: Entry, pet: string, tree: Tree, { path, name, status }: EventOf<'node'>): void {
    const node = tree.node(path, name);
    const before = this.statuses.get(node);
    const called = name === node.kind ? path : name;
    this.statuses.set(node, status);
    this.changed.set(tree, entry);
    if (before === status || status === 'abandoned') return;
    if (node.kind === 'condition') {
      this.say(entry, 'decision', `${pet} checks ${called}: ${status === 'success' ? 'yes' : 'no'}`);
    } else if (node.kind === 'action' && status === 'failure') {
      this.say(entry, 'decision', `${pet} gives up ${called}`);
    } else if (node.kind === 'action' && status === 'success' && before !== 'running') {
      this.say(entry, 'decision', `${pet} does ${called}`);
    } else if (node.kind === 'state' && status === 'running' && path !== this.entering) {
      this.say(entry, 'decision', `${pet} enters state ${name}`);
    }
  }

  private endTick(): void {
    const inside = (nodes: (Branch | undefined)[]): Branch | undefined => {
      const running = nodes.find((node) => node && this.statuses.get(node) === 'running');
      return running && (inside(running.children) ?? running);
    };
    for (const [{ root, behavior }, entry] of this.changed) {
      const node = inside([root]);
      // A loop spends a tick between two rounds, which is no decision.
      const isBetween = node && node.children.length > 0 && !['state', 'script'].includes(node.kind);
      if (node === this.told.get(behavior) || isBetween || !root?.children.length) continue;
      this.told.set(behavior, node);
      this.decisions.push({ tick: entry.tick, behavior, label: node && labelOf(node) });
      if (node && node.kind !== 'state' && !isPlumbing(node)) {
        this.say(entry, 'decision', `${entry.pet?.name} turns to ${labelOf(node)}`);
      }
    }
    this.changed.clear();
    this.entering = '';
  }
}

const stories = new WeakMap<Recording, Map<Actor | undefined, Story>>();

/** One pet's story, or that of what concerns no pet. */
export function storyOf(recording: Recording, pet: Actor | undefined): Story {
  const told = stories.get(recording) ?? new Map<Actor | undefined, Story>();
  stories.set(recording, told);
  return ensure(told, pet, () => new Teller(recording.historyOf(pet), recording.entriesOf(pet)));
}

export function linesOf(recording: Recording, pets: (Actor | undefined)[]): Line[] {
  return pets.flatMap((pet) => storyOf(recording, pet).lines).sort((a, b) => a.order - b.order);
}

/** The lines at which "change" stops. */
export function changesOf(recording: Recording, pet: Actor | undefined): Line[] {
  return storyOf(recording, pet).lines.filter(({ tone }) => ['change', 'decision', 'failure', 'speech'].includes(tone));
}

/** All that was said in the scripts that a pet ran or was recruited for. */
export function dialogueOf(recording: Recording, pet: Actor | undefined): Line[] {
  const cast = new Set(pet ? [pet] : []);
  for (const member of cast) {
    for (const { event } of recording.entriesOf(member)) {
      const names = event.is === 'company' ? [event.leader] : event.is === 'recruited' ? [event.recruit] : undefined;
      if (names) recording.pets.filter(({ name }) => names.includes(name)).forEach((other) => cast.add(other));
    }
  }
  return linesOf(recording, [...cast]).filter(({ tone }) => tone === 'speech');
}
