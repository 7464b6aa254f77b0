import { Actor } from './actor';
import type { Data, Event } from './format';
import { History } from './history';
import { ensure } from './search';
import { World } from './world';

/** An event with its time and pet. `order` tells the entries of one tick apart. */
export interface Entry<E extends Event = Event> {
  tick: number;
  order: number;
  pet: Actor | undefined;
  event: E;
}

/** The console's word of a failure only repeats the failure's own entry. */
function isEcho(event: Event): boolean {
  return event.is === 'line' && event.tone === 'warning' && /^pet behavior .*? failed in fmm:/.test(event.text);
}

export class Recording {
  readonly heading: Data['heading'];
  readonly actors: Actor[];
  readonly pets: Actor[];
  readonly worlds: Map<number, World>;
  private readonly entries = new Map<Actor | undefined, Entry[]>();
  private readonly histories = new Map<Actor | undefined, History>();

  constructor({ heading, actors, land, events, log }: Data) {
    let [pets, tick] = [0, 0];
    const palette = land.blocks.map(([name, boxes]) => ({ name, boxes }));
    this.heading = heading;
    this.actors = actors.map((actor) => new Actor(actor, actor.role === 'pet' ? pets++ : 0));
    this.pets = this.actors.filter(({ role }) => role === 'pet');
    this.worlds = new Map(Object.entries(land.worlds).map(([id, world]) => [Number(id), new World(world, palette)]));
    log.gaps.forEach((gap, order) => {
      const [pet, event] = [this.actors[log.pets[order] ?? -1], events[log.events[order] ?? -1]];
      tick += gap;
      if (event && !isEcho(event)) ensure(this.entries, pet, () => []).push({ tick, order, pet, event });
    });
  }

  clamp(tick: number): number {
    return Math.max(0, Math.min(this.heading.ticks, tick));
  }

  /** One pet's entries, or those of no pet. */
  entriesOf(pet: Actor | undefined): Entry[] {
    return this.entries.get(pet) ?? [];
  }

  historyOf(pet: Actor | undefined): History {
    return ensure(this.histories, pet, () => new History(pet ? this.entriesOf(pet) : []));
  }
}

/** Reads a recording as `Recording::write_page` packs it: JSON, in gzip, in Base64. */
export async function unpack(text: string): Promise<Recording> {
  const packed = atob(text);
  const bytes = new Uint8Array(packed.length).map((_, index) => packed.charCodeAt(index));
  const json = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
  return new Recording((await new Response(json).json()) as Data);
}
