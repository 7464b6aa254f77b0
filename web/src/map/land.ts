// Blocks, from above and from the side.
import type { Box, Point } from '../recording/format';
import type { Block, Blocks } from '../recording/world';
import { lookOf, NOTHING } from './colours';
import type { Axis, Sheet } from './sheet';

/** How far down the map looks, and how far behind its cut the side view does. */
const DEPTH = 96;
const BACKDROP = 6;
/** The fewest pixels for one sample. Farther out, only some blocks are drawn. */
const GRAIN = 6;
/** Plants, torches and their like have no collision box. */
const SPRIG: Box[] = [[6, 0, 6, 10, 8, 10]];

const shade = (share: number) => `rgb(6 9 16 / ${Math.max(0, Math.min(0.75, share)).toFixed(2)})`;

/** Draws a block, or with a stride the cube that it stands for. `tint` is given the y of each box's top. */
function drawBlock(sheet: Sheet, block: Block, [x, y, z]: Point, stride: number, tint: (top: number) => string) {
  const { colour, isFull, isLiquid } = lookOf(block);
  if (isFull || isLiquid || stride > 1) {
    return sheet.box([x, y, z], [x + stride, y + stride, z + stride], colour, tint(isLiquid ? y : y + 1));
  }
  for (const [a, b, c, d, e, f] of block.boxes.length ? block.boxes.toSorted((p, q) => p[4] - q[4]) : SPRIG) {
    const top = block.boxes.length ? y + e / 16 : y;
    sheet.box([x + a / 16, y + b / 16, z + c / 16], [x + d / 16, y + e / 16, z + f / 16], colour, tint(top));
  }
}

/** Looks along an axis from a block, and draws what is there from the back to the front. */
function drawRay(sheet: Sheet, blocks: Blocks, start: Point, axis: Axis, step: number, reach: number, stride: number,
  tint: (top: number, depth: number) => string): void {
  const seen: [Block, Point, number][] = [];
  for (let depth = 0, at: Point = [...start]; depth < reach; depth++, at[axis] += step) {
    const block = blocks(...at);
    if (!block && axis !== 1 && depth === 0) sheet.box(at, [at[0] + stride, at[1] + stride, at[2] + stride], NOTHING);
    if (!block || lookOf(block).isAir) continue;
    seen.push([block, [...at], depth]);
    if (lookOf(block).isFull || lookOf(block).isLiquid || stride > 1) break;
  }
  for (const [block, at, depth] of seen.reverse()) drawBlock(sheet, block, at, stride, (top) => tint(top, depth));
}

function drawGrid(sheet: Sheet): void {
  const { pen, lens: { right, down, zoom, width, height, centre } } = sheet;
  const step = [1, 4, 16, 64, 256].find((blocks) => blocks * zoom >= 11) ?? 256;
  pen.textAlign = 'left';
  for (const axis of [right, down]) {
    for (const line of sheet.span(axis, step)) {
      const [x, y] = sheet.project(centre.with(axis, line) as Point).map(Math.round) as [number, number];
      const isLabelled = line % (step * (axis === 1 ? 4 : 8)) === 0;
      pen.fillStyle = isLabelled ? '#0003' : '#00000014';
      if (axis === right) pen.fillRect(x, 0, 1, height);
      else pen.fillRect(0, y, width, 1);
      pen.fillStyle = '#fffa';
      if (isLabelled && axis === right && x > 40) pen.fillText(`${'xyz'[axis]} ${line}`, x + 4, height - 6);
      if (isLabelled && axis === down && y > 44 && y < height - 6) pen.fillText(`${'xyz'[axis]} ${line}`, 6, y - 4);
    }
  }
}

/** All from the layer `cut` down. What is too high to step on from `floor` is light, and what is lower is dark. */
export function drawFromAbove(sheet: Sheet, blocks: Blocks, cut: number, floor: number): void {
  const stride = Math.ceil(GRAIN / sheet.lens.zoom);
  const tint = (top: number) =>
    top > floor + 0.6 ? 'rgb(255 255 255 / 0.22)' : shade(Math.min(0.6, 0.38 + (floor - top) * 0.06));
  sheet.cover(NOTHING);
  for (const z of sheet.span(2, stride)) {
    for (const x of sheet.span(0, stride)) drawRay(sheet, blocks, [x, cut, z], 1, -1, DEPTH, stride, tint);
  }
  drawGrid(sheet);
}

/** The slice through the lens's centre, seen from the south or the west, with what is just behind it dimmed. */
export function drawFromTheSide(sheet: Sheet, blocks: Blocks): void {
  const { right, centre, zoom } = sheet.lens;
  const [stride, into] = [Math.ceil(GRAIN / zoom), right === 0 ? 2 : 0] as const;
  const slice = Math.floor(centre[into]);
  sheet.cover('#1d2c40');
  for (const y of sheet.span(1, stride)) {
    for (const along of sheet.span(right, stride)) {
      drawRay(sheet, blocks, right === 0 ? [along, y, slice] : [slice, y, along], into, right === 0 ? -1 : 1,
        BACKDROP, stride, (_, depth) => shade(depth && 0.54 + depth * 0.04));
    }
  }
  drawGrid(sheet);
}
