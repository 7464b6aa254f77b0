import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';

function Drawing({ children }: { children: ComponentChildren }) {
  return <>{children}</>;
}

/** A part of the page that is left alone until an input changes. Preact skips a known component, but no element. */
export function useDrawing(draw: () => ComponentChildren, inputs: unknown[]) {
  return useMemo(() => <Drawing>{draw()}</Drawing>, inputs);
}
