import type { ActorData, Point } from './format';
import { lastUpTo } from './search';

export interface Pose {
  world: number;
  at: Point;
  yaw: number;
  width: number;
  height: number;
}

const PET_COLOURS = ['#ffd166', '#7ee0f0', '#ff9ecb', '#c9b3ff', '#ffab70', '#b8f07a'];
const COLOURS = { player: '#ffffff', mob: '#ff7a70', item: '#e8d9a0' };

/** Turns differences into the numbers themselves, in place. */
function addUp(column: number[]): number[] {
  let sum = 0;
  column.forEach((step, index) => (column[index] = sum += step));
  return column;
}

function pointOf([, x, y, z]: number[][], index: number, steps: number): Point {
  return [(x?.[index] ?? 0) / steps, (y?.[index] ?? 0) / steps, (z?.[index] ?? 0) / steps];
}

/** Someone on the map. */
export class Actor {
  readonly name: string;
  readonly role: ActorData['role'];
  readonly kind: string;
  readonly colour: string;

  /** `number` counts the pets before it. */
  constructor(private readonly data: ActorData, number: number) {
    ({ name: this.name, role: this.role, kind: this.kind } = data);
    this.colour = data.role === 'pet' ? (PET_COLOURS[number % PET_COLOURS.length] ?? '') : COLOURS[data.role];
    [...data.moves, ...data.plans].forEach(addUp);
  }

  poseAt(tick: number): Pose | undefined {
    const { stays, moves } = this.data;
    const stay = stays[lastUpTo(stays, ([since]) => since, tick)]?.[1];
    if (!stay) return undefined;
    const [[world, width, height], row] = [stay, lastUpTo(moves[0], Number, tick)];
    return { world, width, height, at: pointOf(moves, row, 20), yaw: 5 * (moves[4][row] ?? 0) };
  }

  /** The points that it means to pass, nearest first. */
  planAt(tick: number): Point[] {
    const [ticks, ...rest] = this.data.plans;
    const [ends, plan] = [rest[0], lastUpTo(ticks, Number, tick)];
    const [from, to] = [ends[plan - 1] ?? 0, ends[plan] ?? 0];
    return Array.from({ length: to - from }, (_, index) => pointOf(rest, from + index, 4));
  }
}
