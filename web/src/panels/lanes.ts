// What the timeline shows: a lane for the scene, one for each behavior, and one for each tree's decisions.
import type { Actor } from '../recording/actor';
import type { EventOf } from '../recording/format';
import { ownerOf } from '../recording/history';
import type { Entry, Recording } from '../recording/recording';
import { ensure } from '../recording/search';
import { storyOf } from '../recording/story';
import { short } from '../words';

export interface Piece {
  tone: string;
  from: number;
  /** A mark has no end. */
  to?: number;
  text: string;
  label?: string;
}

export interface Lane {
  name: string;
  pieces: Piece[];
}

interface Growing extends Lane {
  priority: number;
  began?: number;
  standing?: Entry<EventOf<'standing'>>;
}

/** How many of one tone can be told apart across a lane. */
const MOST_SPANS = 300;
const MOST_MARKS = 100;

/** Joins what is too small to see, so that a lane has a bounded number of pieces. */
function thin(pieces: Piece[], ticks: number): Piece[] {
  const [kept, last] = [[] as Piece[], new Map<string, Piece>()];
  for (const piece of pieces) {
    const before = last.get(piece.tone);
    const least = ticks / (piece.to === undefined ? MOST_MARKS : MOST_SPANS);
    if (!before || piece.from - before.from >= least || (piece.to ?? 0) - piece.from >= least) {
      kept.push(piece);
      last.set(piece.tone, piece);
    } else if (piece.to !== undefined) Object.assign(before, { to: piece.to, text: 'several in a row', label: '' });
  }
  return kept;
}

function endWait(lane: Growing, to: number): void {
  const { standing } = lane;
  if (standing && ['blocked', 'budget'].includes(standing.event.state)) {
    lane.pieces.push({ tone: standing.event.state, from: standing.tick, to, text: short(standing.event.text) });
  }
  delete lane.standing;
}

function endRun(lane: Growing, to: number, text: string): void {
  if (lane.began !== undefined) lane.pieces.push({ tone: 'running', from: lane.began, to, text });
  delete lane.began;
}

function behaviorLanes(recording: Recording, pet: Actor | undefined): Map<string, Growing> {
  const history = recording.historyOf(pet);
  const lanes = new Map<string, Growing>();
  const laneOf = (id: string) => ensure(lanes, id, (): Growing => ({ name: short(id), pieces: [], priority: 2 ** 31 }));
  const behaviors = history.keys('standing').sort((a, b) => b.length - a.length);
  for (const entry of history.entries) {
    const { tick, event } = entry;
    if (event.is === 'standing') {
      endWait(laneOf(event.behavior), tick);
      Object.assign(laneOf(event.behavior), { standing: entry, priority: event.priority });
    } else if (event.is === 'start') laneOf(event.behavior).began = tick;
    else if (event.is === 'stop') {
      const lane = laneOf(event.behavior);
      endRun(lane, tick, `ran, then ${event.reason}`);
      if (event.reason !== 'preempted') continue;
      lane.pieces.push({ tone: 'preempted', from: tick, text: 'preempted', label: '▼' });
    } else if (event.is === 'failure') {
      // A sensor that fails gets a lane of its own.
      const owner = ownerOf(event.callback);
      const lane = laneOf(behaviors.find((id) => `${owner}/`.startsWith(`${id}/`)) ?? owner);
      lane.pieces.push({ tone: 'failed', from: tick, text: event.message, label: '✕' });
    } else if (event.is === 'reset') {
      for (const lane of lanes.values()) {
        endWait(lane, tick);
        endRun(lane, tick, 'ran until its mind was replaced');
      }
    }
  }
  for (const lane of lanes.values()) {
    endWait(lane, recording.heading.ticks);
    endRun(lane, recording.heading.ticks, 'still running');
  }
  return lanes;
}

export function lanesOf(recording: Recording, pet: Actor | undefined): Lane[] {
  const { ticks } = recording.heading;
  const cues = storyOf(recording, undefined).lines.concat(pet ? storyOf(recording, pet).lines : [])
    .filter(({ tone }) => tone === 'scene').sort((a, b) => a.order - b.order)
    .map(({ tick, text }) => ({ tone: 'cue', from: tick, text, label: '◆' }));
  const lanes: Lane[] = cues.length ? [{ name: 'events', pieces: cues }] : [];
  for (const [id, lane] of [...behaviorLanes(recording, pet)].sort(([, a], [, b]) => a.priority - b.priority)) {
    const decisions = storyOf(recording, pet).decisions.filter(({ behavior }) => behavior === id);
    const pieces = decisions.flatMap(({ tick: from, label: text }, index) => {
      const to = decisions[index + 1]?.tick ?? ticks;
      return text ? { tone: 'decision', from, to, text, label: text.split(' › ').at(-1) } : [];
    });
    lanes.push(lane, ...(pieces.length ? [{ name: `↳ ${lane.name} decides`, pieces }] : []));
  }
  return lanes.map(({ name, pieces }) => ({ name, pieces: thin(pieces, ticks) }));
}
