// The world from above, cut at the selected pet's height, and from the side, cut through the pet.
import { useRef, useState } from 'preact/hooks';
import { useKeys } from '../keys';
import type { Pose } from '../recording/actor';
import type { Point } from '../recording/format';
import type { World } from '../recording/world';
import type { View } from '../Replay';
import { Toggle } from '../Toggle';
import { count, point } from '../words';
import { trail, useCamera } from './camera';
import { Canvas } from './Canvas';
import { drawFigures } from './figures';
import { drawFromAbove, drawFromTheSide } from './land';
import type { Lens, Pixel, Sheet } from './sheet';

const NOWHERE: Pose = { world: 0, at: [0, 64, 0], yaw: 0, width: 0, height: 1 };
/** Pixels for one press of a key. */
const PAN = 60;

function skyOf(world: World, tick: number): string {
  const { time, day, rain } = world.skyAt(tick);
  const clock = [(time / 1000 + 6) % 24, (time % 1000) * 0.06].map((it) => String(Math.floor(it)).padStart(2, '0'));
  return [world.name, clock.join(':'), day ? 'day' : 'night', ...(rain ? ['rain'] : [])].join(' · ');
}

export function Maps({ view }: { view: View }) {
  const { recording, tick, pet, go, keys } = view;
  // While the pet has no body, the maps stay where it was, or with someone else.
  const last = useRef<Pose | undefined>(undefined);
  const own = pet?.poseAt(tick);
  const pose = (last.current = own ?? last.current ?? recording.actors.map((it) => it.poseAt(tick)).find(Boolean))
    ?? NOWHERE;
  const camera = useCamera(recording, pose.world, pose);
  const [[roofs, setRoofs], [right, setRight]] = [useState(false), useState<0 | 2>(0)];
  const sideCentre = useRef<Point>([Infinity, Infinity, Infinity]);
  const turn = () => setRight(right === 0 ? 2 : 0);
  const [zoomIn, zoomOut] = [() => camera.zoomBy(1.25), () => camera.zoomBy(0.8)];
  useKeys(keys, {
    w: () => camera.drag([0, PAN]), a: () => camera.drag([PAN, 0]),
    s: () => camera.drag([0, -PAN]), d: () => camera.drag([-PAN, 0]),
    '+': zoomIn, '=': zoomIn, '-': zoomOut,
    f: () => camera.follow(!camera.follows), r: () => setRoofs(!roofs), v: turn,
  });
  const world = recording.worlds.get(pose.world);
  if (!world) return <section class="maps"><p>No world was recorded.</p></section>;

  const head = Math.floor(pose.at[1] + Math.max(0.7, pose.height) - 0.01);
  const [cut, floor] = [Math.min(roofs ? Infinity : head, world.highest), Math.floor(pose.at[1] * 4) / 4];
  const into = right === 0 ? 2 : 0;
  const slice = Math.floor(pose.at[into]);
  const sideLens = (width: number, height: number): Lens => {
    const zoom = Math.max(camera.zoom, 14);
    const raised = pose.at.with(1, pose.at[1] + height / 8 / zoom) as Point;
    sideCentre.current = trail(sideCentre.current, raised, [width / 4 / zoom, height / 6 / zoom, width / 4 / zoom]);
    return { right, down: 1, centre: sideCentre.current.with(into, slice) as Point, zoom, width, height };
  };
  const pick = (sheet: Sheet, [x, y]: Pixel) => {
    const hit = recording.pets.find((each) => {
      const there = each.poseAt(tick);
      const [left, top] = there?.world === pose.world ? sheet.project(there.at) : [NaN, NaN];
      return each !== pet && Math.hypot(left - x, top - y) < 14;
    });
    if (hit) go({ pet: hit });
  };
  const [plan, { day, rain }] = [own ? pet?.planAt(tick) ?? [] : [], world.skyAt(tick)];
  const end = plan.at(-1);
  return (
    <section class="maps" aria-label="Maps">
      <div class="above">
        <Canvas label="The world from above" lens={(width, height) => camera.lens(width, height)}
          landKey={[world, world.editAt(tick), cut, floor, day, rain]}
          drawLand={(sheet) => {
            drawFromAbove(sheet, world.blocksAt(tick), cut, floor);
            sheet.cover(`rgb(8 14 40 / ${(day ? 0 : 0.25) + (rain ? 0.1 : 0)})`);
          }}
          drawOver={(sheet) => drawFigures(sheet, view, pose.world, ({ at }) => Math.abs(at[1] - pose.at[1]) > 3)}
          onZoom={camera.zoomBy} onDrag={camera.drag} onPick={pick} />
        <div class="overlay">
          <span>{skyOf(world, tick)}{roofs ? '' : ` · cut above y ${head}`}</span>
          <span>
            <Toggle label="Roofs" state={[roofs, setRoofs]} />
            <Toggle label="Follow" state={[camera.follows, camera.follow]} />
          </span>
        </div>
        {end && <span class="plan">Planned path: {count(plan.length, 'step')} to {point(end)}</span>}
      </div>
      <div class="side">
        <Canvas label="The world from the side" lens={sideLens} landKey={[world, world.editAt(tick)]}
          drawLand={(sheet) => drawFromTheSide(sheet, world.blocksAt(tick))}
          drawOver={(sheet) => drawFigures(sheet, view, pose.world, ({ at }) => Math.abs(at[into] - slice - 0.5) > 3)}
          onZoom={camera.zoomBy} onPick={pick} />
        <div class="overlay">
          <button onClick={turn}>From the {right === 0 ? 'south, at z' : 'west, at x'} {slice}</button>
        </div>
      </div>
    </section>
  );
}
