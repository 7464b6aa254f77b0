// One pet's entries, indexed so that its mind at any tick takes a few binary searches.
import type { Event, EventOf, Status } from './format';
import type { Entry } from './recording';
import { ensure, indexAt } from './search';
import { type Branch, Tree } from './tree';

type Is = Event['is'];

function keyOf(event: Event): string {
  if (event.is === 'memory') return event.name;
  if ('path' in event) return `${event.behavior}/${event.path}`;
  if (event.is === 'failure') return ownerOf(event.callback);
  return 'behavior' in event ? event.behavior : '';
}

/** A callback's name without its function: a behavior or a sensor, and for a node its path too. */
export function ownerOf(callback: string): string {
  return callback.replace(/\.\w+$/, '');
}

export class History {
  /** By the entry that describes each. */
  readonly trees = new Map<Entry, Tree>();
  private readonly series = new Map<Is, Map<string, Entry[]>>();

  constructor(readonly entries: Entry[]) {
    const current = new Map<string, Tree>();
    for (const entry of entries) {
      const { event } = entry;
      ensure(ensure(this.series, event.is, () => new Map<string, Entry[]>()), keyOf(event), () => []).push(entry);
      if (event.is === 'tree') current.set(event.behavior, ensure(this.trees, entry, () => new Tree(event)));
      else if (event.is === 'node') current.get(event.behavior)?.node(event.path, event.name);
      else if (event.is === 'transition') {
        const tree = current.get(event.behavior);
        if (tree) ensure(tree.taken, event.from, () => new Set<string>()).add(event.to);
      }
    }
  }

  keys(is: Is): string[] {
    return [...this.series.get(is)?.keys() ?? []];
  }

  /** The last entry of a kind up to a tick, or the one `back` before it, unless it came before `since`. */
  latest<I extends Is>(is: I, key: string, tick: number, since?: Entry, back = 0): Entry<EventOf<I>> | undefined {
    const series = (this.series.get(is)?.get(key) ?? []) as Entry<EventOf<I>>[];
    const found = series[indexAt(series, tick) - back];
    return found && found.order > (since?.order ?? -1) ? found : undefined;
  }
}

/** A pet's mind after one tick. */
export class Mind {
  private readonly born: Entry | undefined;

  constructor(private readonly history: History, readonly tick: number) {
    this.born = history.latest('reset', '', tick);
  }

  latest<I extends Is>(is: I, key = '', back = 0): Entry<EventOf<I>> | undefined {
    return this.history.latest(is, key, this.tick, this.born, back);
  }

  /** The latest entry of a kind for each behavior or memory. */
  all<I extends Is>(is: I): Entry<EventOf<I>>[] {
    return this.history.keys(is).flatMap((key) => this.latest(is, key) ?? []);
  }

  runs(): Run[] {
    return this.all('tree').flatMap((entry) => {
      const tree = this.history.trees.get(entry);
      return tree ? new Run(this.history, this.tick, tree, this.latest('start', tree.behavior) ?? entry) : [];
    });
  }
}

/** A tree's present run, or what is left of its last. */
export class Run {
  readonly running: boolean;

  constructor(private readonly history: History, private readonly tick: number, readonly tree: Tree,
    readonly began: Entry) {
    this.running = began.event.is === 'start' && !history.latest('stop', tree.behavior, tick, began);
  }

  of<I extends 'node' | 'scores' | 'wait' | 'failure'>(is: I, node: Branch): Entry<EventOf<I>> | undefined {
    return this.history.latest(is, `${this.tree.behavior}/${node.path}`, this.tick, this.began);
  }

  /** The engine abandons a node that has thrown, along with all above it. */
  status(node: Branch): Status | 'threw' | undefined {
    return this.of('failure', node) ? 'threw' : this.of('node', node)?.event.status;
  }

  lastTransition(): Entry<EventOf<'transition'>> | undefined {
    return this.history.latest('transition', this.tree.behavior, this.tick, this.began);
  }

  /** The node that threw, or else the innermost that runs. */
  active(): Branch | undefined {
    if (!this.running) return [...this.tree.nodes.values()].find((node) => this.of('failure', node));
    const inside = (node: Branch | undefined): Branch | undefined =>
      node && (inside(node.children.find((child) => this.status(child) === 'running')) ?? node);
    return inside(this.tree.root);
  }
}
