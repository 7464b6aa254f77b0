import { useLayoutEffect } from 'preact/hooks';

/** Whether the focused element has its own use for a key. */
function isTaken({ key, target }: KeyboardEvent): boolean {
  if (!(target instanceof HTMLElement)) return false;
  if (target.matches('select, input[type=search]')) return true;
  if (key === ' ') return target.matches('button, summary, input[type=checkbox]');
  if (!target.matches('.scrolls')) return false;
  return key === 'Home' || key === 'End' || (key.startsWith('Arrow') && target.scrollWidth > target.clientWidth);
}

/** Binds keys, by `KeyboardEvent.key` and with letters in lower case, anywhere inside an element. */
export function useKeys(inside: HTMLElement | null, actions: Record<string, (event: KeyboardEvent) => void>): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const action = actions[event.key.length === 1 ? event.key.toLowerCase() : event.key];
      // On many keyboards the brackets need AltGr or Option.
      const isShortcut = event.metaKey || ((event.ctrlKey || event.altKey) && !'[]'.includes(event.key));
      if (!action || isShortcut || isTaken(event)) return;
      event.preventDefault();
      action(event);
    };
    inside?.addEventListener('keydown', listen);
    return () => inside?.removeEventListener('keydown', listen);
  });
}
