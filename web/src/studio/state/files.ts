// The folder's files, the unsaved edits over them, and the history of those edits.
import { type Listing, server, type Stored } from '../server';

interface Draft {
  text: string;
  /** The version on disk that it was begun from; null for a new file. */
  base: string | null;
}

/** Texts by path. Undefined stands for no file. */
type Texts = Map<string, string | undefined>;

interface Step {
  before: Texts;
  after: Texts;
  /** Steps of one group in quick succession, such as keystrokes in a field, are undone together. */
  group?: string;
  time: number;
}

const [MOST_STEPS, GROUP_MILLIS] = [500, 1500];

export class Files {
  folder = '';
  scenes: string[] = [];
  /** Goes up with every change. */
  revision = 0;
  /** Goes up when a text or a scene changes, which saving does not do. */
  edition = 0;
  /** Goes up when anything on disk has changed. */
  listings = 0;
  private stamp: string | undefined;
  private stored = new Map<string, Stored>();
  private readonly drafts = new Map<string, Draft>();
  private done: Step[] = [];
  private undone: Step[] = [];
  private readonly listeners = new Set<() => void>();
  /** Listing and saving take turns, so that a listing is never older than a save. */
  private turn: Promise<unknown> = Promise.resolve();

  readonly subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  readonly text = (path: string): string | undefined =>
    this.drafts.get(path)?.text ?? this.stored.get(path)?.text ?? undefined;

  paths(): string[] {
    return [...new Set([...this.stored.keys(), ...this.drafts.keys()])].sort();
  }

  /** Why the file on disk cannot be read. */
  fault(path: string): string | undefined {
    return this.stored.get(path)?.fault ?? undefined;
  }

  isOnDisk(path: string): boolean {
    return Boolean(this.stored.get(path)?.version);
  }

  storedText(path: string): string | undefined {
    return this.stored.get(path)?.text ?? undefined;
  }

  unsaved(): Record<string, string> {
    return Object.fromEntries([...this.drafts].map(([path, { text }]) => [path, text]));
  }

  /** The files that have changed both here and on disk. */
  conflicts(): string[] {
    return [...this.drafts].filter(([path, { base }]) => base !== this.versionOf(path)).map(([path]) => path);
  }

  get canUndo(): boolean {
    return this.done.length > 0;
  }

  get canRedo(): boolean {
    return this.undone.length > 0;
  }

  /** Changes files, as one step of the history. */
  edit(texts: Record<string, string | undefined>, group?: string): void {
    const after: Texts = new Map(Object.entries(texts).filter(([path, text]) => text !== this.text(path)));
    if (after.size === 0) return;
    const [last, time] = [this.done.at(-1), performance.now()];
    const joins = group && last?.group === group && time - last.time < GROUP_MILLIS && !this.canRedo;
    const before = joins ? this.done.pop()?.before : undefined;
    const present: Texts = new Map([...after.keys()].map((path) => [path, this.text(path)]));
    this.done = [...this.done.slice(1 - MOST_STEPS), { before: before ?? present, after, group, time }];
    this.undone = [];
    this.put(after);
  }

  /** Gives the files that it changed. */
  undo(): string[] {
    return this.travel(this.done, this.undone, 'before');
  }

  redo(): string[] {
    return this.travel(this.undone, this.done, 'after');
  }

  /** Settles a conflict for the edits made here. The next save replaces the file. */
  keepMine(path: string): void {
    const draft = this.drafts.get(path);
    if (draft) draft.base = this.versionOf(path);
    this.announce();
  }

  /** Takes up what has changed on disk, and gives the files that were reloaded. */
  refresh(): Promise<string[]> {
    return this.inTurn(async () => {
      const listing = await server.list(this.stamp);
      return listing ? this.adopt(listing) : [];
    });
  }

  /** Saves every edit. One that is refused stays, and the first refusal is thrown. */
  save(): Promise<void> {
    return this.inTurn(async () => {
      const refusals = [];
      // What a file needs is saved before it.
      const rank = (path: string) => ['pet_behaviors', 'pet_nodes', 'pet_libraries'].indexOf(path.split('/')[0] ?? '');
      for (const [path, { text, base }] of [...this.drafts].sort(([a], [b]) => rank(b) - rank(a))) {
        try {
          const [version, now] = [await server.save(path, text, base), this.text(path)];
          this.stored.set(path, { text, version, fault: null });
          if (now === text || now === undefined) this.drafts.delete(path);
          else this.drafts.set(path, { text: now, base: version });
        } catch (error) {
          refusals.push(error);
        }
      }
      this.announce();
      if (refusals.length > 0) throw refusals[0];
    });
  }

  private inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.turn.then(job);
    this.turn = result.catch(() => undefined);
    return result;
  }

  private versionOf(path: string): string | null {
    return this.stored.get(path)?.version ?? null;
  }

  private adopt({ stamp, folder, files, scenes }: Listing): string[] {
    const [old, stored] = [this.stored, new Map(Object.entries(files))];
    const changed = [...old.keys()].filter((path) => old.get(path)?.text !== stored.get(path)?.text);
    Object.assign(this, { stamp, folder, scenes, stored });
    for (const [path, { text }] of this.drafts) if (text === stored.get(path)?.text) this.drafts.delete(path);
    // Undoing past a reload would throw away the other program's work unasked.
    const reloaded = changed.filter((path) => !this.drafts.has(path));
    const holds = ({ after }: Step) => !reloaded.some((path) => after.has(path));
    [this.done, this.undone] = [this.done.filter(holds), this.undone.filter(holds)];
    this.edition++;
    this.listings++;
    this.announce();
    return reloaded;
  }

  private travel(from: Step[], to: Step[], side: 'before' | 'after'): string[] {
    const step = from.pop();
    if (!step) return [];
    to.push({ ...step, group: undefined });
    this.put(step[side]);
    return [...step[side].keys()];
  }

  private put(texts: Texts): void {
    for (const [path, text] of texts) {
      if (text === undefined || text === this.storedText(path)) this.drafts.delete(path);
      else this.drafts.set(path, { base: this.versionOf(path), ...this.drafts.get(path), text });
    }
    this.edition++;
    this.announce();
  }

  private announce(): void {
    this.revision++;
    this.listeners.forEach((listener) => listener());
  }
}
