import type { Box, Runs, WorldData } from './format';
import { ensure, lastUpTo } from './search';

export interface Block {
  name: string;
  boxes: Box[];
}

interface Version {
  tick: number;
  runs: Runs;
  cells?: Uint32Array;
}

/** A block at a position; `undefined` where nothing was recorded. */
export type Blocks = (x: number, y: number, z: number) => Block | undefined;

const AIR: Block = { name: 'air', boxes: [] };
/** How many sections are kept unpacked. */
const UNPACKED = 4000;

/** One world's blocks and sky through time. */
export class World {
  readonly name: string;
  /** Nothing but air is above this. */
  readonly highest: number;
  private readonly sections = new Map<string, Version[]>();
  private readonly unpacked: Version[] = [];

  constructor(private readonly data: WorldData, private readonly palette: Block[]) {
    this.name = data.name;
    this.highest = data.sections.reduce((y, [, at]) => Math.max(y, at[1] * 16 + 15), data.ground?.[0] ?? -Infinity);
    for (const [tick, at, runs] of data.sections) ensure(this.sections, at.join(), () => []).push({ tick, runs });
  }

  skyAt(tick: number): { time: number; day: boolean; rain: boolean } {
    const { sky } = this.data;
    const [, time, day, rain] = sky[Math.max(0, lastUpTo(sky, ([since]) => since, tick))] ?? [0, 6000, true, false];
    return { time, day, rain };
  }

  /** A number that is the same for ticks with the same blocks. */
  editAt(tick: number): number {
    return lastUpTo(this.data.sections, ([since]) => since, tick);
  }

  blocksAt(tick: number): Blocks {
    const { ground } = this.data;
    let [lastX, lastY, lastZ] = [NaN, NaN, NaN];
    let cells: Uint32Array | undefined;
    return (x, y, z) => {
      if (x >> 4 !== lastX || y >> 4 !== lastY || z >> 4 !== lastZ) {
        [lastX, lastY, lastZ] = [x >> 4, y >> 4, z >> 4];
        cells = this.cells(`${lastX},${lastY},${lastZ}`, tick);
      }
      if (cells) return this.palette[cells[(y & 15) * 256 + (z & 15) * 16 + (x & 15)] ?? 0];
      if (!ground) return undefined;
      return y > ground[0] ? AIR : this.palette[ground[1][y === ground[0] ? 0 : 1]];
    };
  }

  private cells(key: string, tick: number): Uint32Array | undefined {
    const versions = this.sections.get(key);
    if (!versions) return undefined;
    // A server's sections are read one by one, and the first look at each stands for the time before it too.
    const version = versions[Math.max(lastUpTo(versions, (it) => it.tick, tick), this.data.ground ? -1 : 0)];
    if (version && !version.cells) {
      if (this.unpacked.length >= UNPACKED) this.unpacked.splice(0).forEach((old) => delete old.cells);
      const cells = (version.cells = new Uint32Array(4096));
      version.runs.reduce((start, [block, count]) => (cells.fill(block, start, start + count), start + count), 0);
      this.unpacked.push(version);
    }
    return version?.cells;
  }
}
