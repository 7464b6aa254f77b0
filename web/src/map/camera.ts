// Where the map looks.
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Pose } from '../recording/actor';
import type { Point } from '../recording/format';
import type { Recording } from '../recording/recording';
import type { Lens, Pixel } from './sheet';

/** Pixels per block: the least at which a whole scene is worth framing, and what following starts with. */
const READABLE = 7;
const CLOSE = 18;

/** The box around the paths of the pets and players in a world. */
function extentOf(recording: Recording, world: number): [Point, Point] {
  const { ticks } = recording.heading;
  let box: [Point, Point] | undefined;
  for (const actor of recording.actors.filter(({ role }) => role === 'pet' || role === 'player')) {
    for (let tick = 0; tick <= ticks; tick += Math.ceil((ticks + 1) / 300)) {
      const pose = actor.poseAt(tick);
      if (pose?.world !== world) continue;
      const [low, high] = box ?? [pose.at, pose.at];
      box = [low.map((it, axis) => Math.min(it, pose.at[axis] ?? it)) as Point,
        high.map((it, axis) => Math.max(it, pose.at[axis] ?? it)) as Point];
    }
  }
  return box ?? [[0, 0, 0], [0, 0, 0]];
}

/** Keeps a centre until the point has left the middle of the view, so that the land is seldom drawn anew. */
export function trail(centre: Point, point: Point, slack: Point): Point {
  return centre.map((it, axis) => (Math.abs(it - (point[axis] ?? 0)) > (slack[axis] ?? 0) ? point[axis] : it)) as Point;
}

/** Frames everyone's whole path, or follows the pet when that is too wide to read, until the reader takes over. */
export function useCamera(recording: Recording, world: number, pose: Pose | undefined) {
  const [low, high] = useMemo(() => extentOf(recording, world), [recording, world]);
  const [chosen, choose] = useState<{ follows?: boolean; zoom?: number; centre?: Point; world?: number }>({});
  const [size, setSize] = useState<Pixel>([600, 240]);
  const fit = Math.min(32, size[0] / (high[0] - low[0] + 8), size[1] / (high[2] - low[2] + 6));
  const follows = chosen.follows ?? fit < READABLE;
  const zoom = chosen.zoom ?? (follows ? Math.max(fit, CLOSE) : Math.max(fit, 0.5));
  const middle: Point = [(low[0] + high[0]) / 2, 0, (low[2] + high[2]) / 2];
  const centre = useRef(middle);
  if (!follows) centre.current = (chosen.world === world && chosen.centre) || middle;
  else if (pose) centre.current = trail(centre.current, pose.at, [size[0] / 4 / zoom, Infinity, size[1] / 4 / zoom]);
  return {
    follows,
    zoom,
    lens(width: number, height: number): Lens {
      if (width !== size[0] || height !== size[1]) setSize([width, height]);
      return { right: 0, down: 2, centre: centre.current, zoom, width, height };
    },
    follow: (follows: boolean) => choose({ follows }),
    zoomBy: (factor: number) =>
      choose((old) => ({ ...old, zoom: Math.min(120, Math.max(0.5, (old.zoom ?? zoom) * factor)) })),
    drag: ([right, down]: Pixel) => {
      centre.current = [centre.current[0] - right / zoom, 0, centre.current[2] - down / zoom];
      choose({ follows: false, zoom, world, centre: centre.current });
    },
  };
}
