import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Lens, type Pixel, Sheet } from './sheet';

interface Props {
  label: string;
  lens: (width: number, height: number) => Lens;
  /** The land is drawn again only when the lens or one of these changes. */
  landKey: unknown[];
  drawLand: (sheet: Sheet) => void;
  drawOver: (sheet: Sheet) => void;
  onZoom: (factor: number) => void;
  onDrag?: (by: Pixel) => void;
  onPick: (sheet: Sheet, at: Pixel) => void;
}

/** Two canvases that fill their parent: the land, and over it what moves. */
export function Canvas({ label, lens, landKey, drawLand, drawOver, onZoom, onDrag, onPick }: Props) {
  const [land, over] = [useRef<HTMLCanvasElement>(null), useRef<HTMLCanvasElement>(null)];
  const sheet = useRef<Sheet | null>(null);
  const [size, setSize] = useState<Pixel>([0, 0]);
  useLayoutEffect(() => {
    const measure = () => setSize([over.current?.clientWidth ?? 0, over.current?.clientHeight ?? 0]);
    const observer = new ResizeObserver(measure);
    if (over.current) observer.observe(over.current);
    measure();
    return () => observer.disconnect();
  }, []);
  const now = size[0] > 0 && size[1] > 0 ? lens(...size) : undefined;
  useLayoutEffect(() => {
    if (land.current && now) drawLand(new Sheet(land.current, now));
  }, [JSON.stringify(now), ...landKey]);
  useLayoutEffect(() => {
    if (!over.current || !now) return;
    sheet.current = new Sheet(over.current, now);
    sheet.current.pen.clearRect(0, 0, ...size);
    drawOver(sheet.current);
  });
  return (
    <>
      <canvas ref={land} aria-hidden />
      <canvas ref={over} role="img" aria-label={label}
        onWheel={(event) => (event.preventDefault(), onZoom(Math.exp(-event.deltaY / 600)))}
        onPointerMove={({ buttons, movementX, movementY }) =>
          buttons && (movementX || movementY) && onDrag?.([movementX, movementY])}
        onClick={({ offsetX, offsetY }) => sheet.current && onPick(sheet.current, [offsetX, offsetY])} />
    </>
  );
}
