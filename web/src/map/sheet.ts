import type { Point } from '../recording/format';

export type Axis = 0 | 1 | 2;
export type Pixel = [x: number, y: number];

/** A flat view of the world: which axes run right and down, the point in its middle, and pixels per block. */
export interface Lens {
  right: 0 | 2;
  /** y runs upward. */
  down: 1 | 2;
  centre: Point;
  zoom: number;
  width: number;
  height: number;
}

/** A canvas seen through a lens. */
export class Sheet {
  readonly pen: CanvasRenderingContext2D;
  private readonly labels: { x: number; y: number; width: number }[] = [];

  constructor(canvas: HTMLCanvasElement, readonly lens: Lens) {
    const [width, height] = [Math.round(lens.width * devicePixelRatio), Math.round(lens.height * devicePixelRatio)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.pen = canvas.getContext('2d') as CanvasRenderingContext2D;
    this.pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    Object.assign(this.pen, { font: '12px system-ui, sans-serif', lineJoin: 'round' });
  }

  project(at: Point): Pixel {
    const { right, down, centre, zoom, width, height } = this.lens;
    const sign = down === 1 ? -1 : 1;
    return [width / 2 + (at[right] - centre[right]) * zoom, height / 2 + sign * (at[down] - centre[down]) * zoom];
  }

  /** The whole blocks that show along an axis, or every `stride`th of them. */
  span(axis: Axis, stride: number): number[] {
    const { right, centre, zoom, width, height } = this.lens;
    const reach = (axis === right ? width : height) / 2 / zoom;
    const first = Math.floor((centre[axis] - reach) / stride) * stride;
    return Array.from({ length: Math.ceil((2 * reach) / stride) + 1 }, (_, index) => first + index * stride);
  }

  cover(colour: string): void {
    this.pen.fillStyle = colour;
    this.pen.fillRect(0, 0, this.lens.width, this.lens.height);
  }

  /** Fills a box, on whole pixels so that neighbours leave no seam. */
  box(low: Point, high: Point, ...colours: string[]): void {
    const [[left, a], [right, b]] = [this.project(low), this.project(high)];
    const [x, y] = [Math.round(left), Math.round(Math.min(a, b))];
    for (const colour of colours) {
      this.pen.fillStyle = colour;
      this.pen.fillRect(x, y, Math.max(1, Math.round(right) - x), Math.max(1, Math.round(Math.max(a, b)) - y));
    }
  }

  line(points: Pixel[], colour: string, width: number, dashes: number[] = []): void {
    const { pen } = this;
    Object.assign(pen, { strokeStyle: colour, lineWidth: width });
    pen.setLineDash(dashes);
    pen.beginPath();
    points.forEach((point) => pen.lineTo(...point));
    pen.stroke();
    pen.setLineDash([]);
  }

  dot([x, y]: Pixel, radius: number, colour: string, rim: string): void {
    const { pen } = this;
    Object.assign(pen, { fillStyle: colour, strokeStyle: rim, lineWidth: 2 });
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.fill();
    pen.stroke();
  }

  /** Moves up, line by line, until it covers no other label. */
  label(text: string, [x, y]: Pixel, colour: string): void {
    const { pen, labels } = this;
    const { width } = pen.measureText(text);
    while (labels.some((it) => Math.abs(it.x - x) < (it.width + width) / 2 && Math.abs(it.y - y) < 12)) y -= 13;
    labels.push({ x, y, width });
    Object.assign(pen, { textAlign: 'center', lineWidth: 3, strokeStyle: '#10141acc', fillStyle: colour });
    pen.strokeText(text, x, y);
    pen.fillText(text, x, y);
  }
}
