import { useDrawing } from '../drawing';
import type { View } from '../Replay';
import { lanesOf, type Piece } from './lanes';

export function Timeline({ view: { recording, pet, tick, go } }: { view: View }) {
  const last = Math.max(1, recording.heading.ticks);
  const share = (ticks: number) => `${(100 * ticks) / last}%`;
  const lanes = useDrawing(() => {
    const scrub = (event: PointerEvent & { currentTarget: HTMLElement }) => {
      const { left, width } = event.currentTarget.getBoundingClientRect();
      if (event.buttons) go({ tick: Math.round(((event.clientX - left) / width) * last) });
    };
    const draw = ({ tone, from, to, text, label }: Piece) => to === undefined ? (
      <b class={`mark ${tone}`} style={{ left: share(from) }} title={`Tick ${from}: ${text}`}
        onPointerDown={(event) => (event.stopPropagation(), go({ tick: from }))}>{label}</b>
    ) : (
      <i class={`span ${tone}`} style={{ left: share(from), width: share(to - from) }}
        title={`Ticks ${from} to ${to}: ${text}`}>{to - from > last / 40 && label}</i>
    );
    const lanes = lanesOf(recording, pet);
    return [
      <div class="names">{lanes.map(({ name }) => <div title={name}>{name}</div>)}</div>,
      <div class="tracks" onPointerDown={scrub} onPointerMove={scrub}>
        {lanes.map(({ name, pieces }) => <div role="img" aria-label={name}>{pieces.map(draw)}</div>)}
      </div>,
    ];
  }, [recording, pet]);
  return (
    <section class="timeline" aria-label="Timeline">
      <h2>
        Timeline
        <span class="legend">
          <i class="running" />running <i class="decision" />decision <i class="blocked" />blocked
          <i class="budget" />over budget <b class="preempted">▼</b> preempted <b class="failed">✕</b> failed
        </span>
      </h2>
      <div class="scrolls">
        <div class="lanes">{lanes}<div class="playhead"><i style={{ left: share(tick) }} /></div></div>
      </div>
    </section>
  );
}
