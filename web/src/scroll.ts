import { useLayoutEffect, useRef } from 'preact/hooks';

/** For an element that scrolls: brings its `aria-current` part into sight whenever `current` changes. */
export function useReveal<E extends HTMLElement>(...current: unknown[]) {
  const pane = useRef<E>(null);
  useLayoutEffect(() => {
    const [outer, inner] = [pane.current, pane.current?.querySelector('[aria-current=true]')];
    if (!outer || !inner) return;
    const [frame, part] = [outer.getBoundingClientRect(), inner.getBoundingClientRect()];
    const [left, top] = [part.left - frame.left, part.top - frame.top];
    const centred = (start: number, size: number, room: number) =>
      start < 0 || start + size > room ? start - Math.max(0, room - size) / 2 : 0;
    outer.scrollBy(centred(left, part.width, outer.clientWidth), centred(top, part.height, outer.clientHeight));
  }, current);
  return pane;
}
