// The data that the crate petmind-replay writes. A page carries its own reader, so both sides may change together.

export type Point = [x: number, y: number, z: number];
export type Status = 'running' | 'success' | 'failure' | 'abandoned';

export interface TreeNode {
  path: string;
  parent: number | null;
  kind: string;
  name: string;
  line: number | null;
  /** For a state, the names of the states after its success and its failure. */
  next: (string | null)[];
}

export interface Score {
  name: string;
  target: string | null;
  score: number;
  factors: { own: number | null; jitter: number; stickiness: number; allies: number } | null;
}

export type Event =
  | { is: 'reset' }
  | { is: 'start'; behavior: string }
  | { is: 'stop'; behavior: string; reason: string }
  | { is: 'standing'; behavior: string; priority: number; state: string; text: string }
  | { is: 'memory'; name: string; shown: string | null; at: Point | null }
  | { is: 'failure'; callback: string; message: string }
  | { is: 'tree'; behavior: string; file: string; source: string; nodes: TreeNode[] }
  | { is: 'node'; behavior: string; path: string; name: string; status: Status }
  | { is: 'transition'; behavior: string; from: string; to: string }
  | { is: 'scores'; behavior: string; path: string; options: Score[] }
  | { is: 'wait'; behavior: string; path: string; line: number | null; what: string; ticks: number | null }
  | { is: 'company'; leader: string | null; recruits: string[] }
  | { is: 'recruited'; recruit: string }
  | { is: 'said'; text: string }
  | { is: 'asked'; player: string; text: string; choices: string[] }
  | { is: 'answered'; choice: number | null }
  | { is: 'print'; text: string }
  | { is: 'line'; tone: 'plain' | 'warning' | 'scene'; text: string };

export type EventOf<Is extends Event['is']> = Extract<Event, { is: Is }>;

type Columns = [number[], number[], number[], number[], number[]];

export interface ActorData {
  name: string;
  role: 'pet' | 'player' | 'mob' | 'item';
  kind: string;
  stays: [tick: number, [world: number, width: number, height: number] | null][];
  /** Differences of tick, x, y, z in twentieths of a block, and yaw in steps of five degrees. */
  moves: Columns;
  /** Each plan's difference of tick and its length, then its points' differences in quarters of a block. */
  plans: Columns;
}

/** The lowest and the highest corner, in sixteenths of a block. */
export type Box = [number, number, number, number, number, number];
export type Runs = [block: number, count: number][];

export interface WorldData {
  name: string;
  ground: [y: number, [top: number, below: number]] | null;
  sections: [tick: number, at: Point, Runs][];
  sky: [tick: number, time: number, day: boolean, rain: boolean][];
}

export interface Data {
  heading: { title: string; about: string; ticks: number };
  land: { blocks: [name: string, Box[]][]; worlds: Record<number, WorldData> };
  actors: ActorData[];
  events: Event[];
  /** For each entry, the ticks since the last, its actor or -1, and its place in `events`. */
  log: { gaps: number[]; pets: number[]; events: number[] };
}
