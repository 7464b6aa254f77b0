// Everyone on a sheet, with their trails, and the selected pet's plan and remembered places.
import type { Actor, Pose } from '../recording/actor';
import type { Point } from '../recording/format';
import type { View } from '../Replay';
import { short } from '../words';
import type { Sheet } from './sheet';

/** How many ticks of its path trail behind everyone. */
const TRAIL = 120;
/** With more than this many in sight, only players and the selected pet are named. */
const CROWD = 16;
const RIM = '#10141a';

export function distance(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}

/** A teleport shows as a dotted line. */
function drawTrail(sheet: Sheet, actor: Actor, pose: Pose, tick: number): void {
  for (let age = 3, later = pose; age < TRAIL; age += 3) {
    const earlier = actor.poseAt(tick - age);
    if (earlier?.world !== pose.world) break;
    const length = distance(earlier.at, later.at);
    sheet.pen.globalAlpha = 0.7 * (1 - age / TRAIL);
    const ends = [earlier, later].map(({ at }) => sheet.project(at));
    if (length > 0) sheet.line(ends, actor.colour, 2, length > 6 ? [1, 5] : []);
    later = earlier;
  }
  sheet.pen.globalAlpha = 1;
}

function drawIntent(sheet: Sheet, { mind, tick }: View, pet: Actor, pose: Pose): void {
  const plan = pet.planAt(tick).map((point) => sheet.project(point));
  sheet.line([sheet.project(pose.at), ...plan], RIM, 4);
  sheet.line([sheet.project(pose.at), ...plan], '#5dffb0', 2, [6, 3]);
  plan.slice(-1).forEach((end) => sheet.dot(end, 4, RIM, '#5dffb0'));
  for (const { event: { name, at } } of mind.all('memory')) {
    if (!at) continue;
    const [x, y] = sheet.project(at);
    [-4, 4].forEach((slant) => sheet.line([[x - 4, y - slant], [x + 4, y + slant]], pet.colour, 2));
    if (distance(at, pose.at) * sheet.lens.zoom > 40) sheet.label(short(name), [x, y + 17], pet.colour);
  }
}

function drawBody(sheet: Sheet, { role, colour, name }: Actor, pose: Pose, rim: string, isNamed: boolean): void {
  const { pen, lens: { zoom, down } } = sheet;
  const [x, y] = sheet.project(pose.at);
  const radius = Math.max(role === 'item' ? 3 : down === 1 ? 3 : 5, (pose.width / 2) * zoom);
  const [yaw, height] = [(pose.yaw * Math.PI) / 180, down === 1 ? Math.max(6, pose.height * zoom) : 2 * radius];
  const top = down === 1 ? y - height : y - radius;
  if (down === 2 && role !== 'item') {
    sheet.line([[x, y], [x - Math.sin(yaw) * (radius + 6), y + Math.cos(yaw) * (radius + 6)]], colour, 3);
  }
  Object.assign(pen, { fillStyle: colour, strokeStyle: rim, lineWidth: 2 });
  pen.beginPath();
  pen.roundRect(x - radius, top, 2 * radius, height, role === 'pet' ? radius : 0);
  pen.fill();
  pen.stroke();
  if (isNamed) sheet.label(name, [x, role === 'pet' || down === 1 ? top - 7 : y + radius + 15], colour);
}

/** Those for whom `isHidden` holds, as on another floor, are faint. */
export function drawFigures(sheet: Sheet, view: View, world: number, isHidden: (pose: Pose) => boolean): void {
  const { recording, tick, pet } = view;
  const { width, height } = sheet.lens;
  const present = recording.actors.flatMap((actor) => {
    const pose = actor.poseAt(tick);
    if (pose?.world !== world) return [];
    const [x, y] = sheet.project(pose.at);
    return actor === pet || (x > -60 && y > -60 && x < width + 60 && y < height + 60) ? { actor, pose } : [];
  }).sort((a, b) => Number(a.actor === pet) - Number(b.actor === pet));
  const isNotable = (actor: Actor) => present.length <= CROWD || actor === pet;
  for (const { actor, pose } of present) {
    if (isNotable(actor)) drawTrail(sheet, actor, pose, tick);
    if (actor === pet) drawIntent(sheet, view, actor, pose);
  }
  for (const { actor, pose } of present) {
    sheet.pen.globalAlpha = actor !== pet && isHidden(pose) ? 0.45 : 1;
    drawBody(sheet, actor, pose, actor === pet ? '#fff' : RIM, isNotable(actor) || actor.role === 'player');
  }
  sheet.pen.globalAlpha = 1;
}
