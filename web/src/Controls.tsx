import { useEffect, useRef, useState } from 'preact/hooks';
import { useKeys } from './keys';
import type { View } from './Replay';

const TICK_MILLIS = 50;
const SPEEDS = [0.25, 1, 4, 16];
const KEYS = [
  ['Space', 'Play or pause'], ['← →', 'One tick; with Shift, a second'], ['Home End', 'The first or last tick'],
  ['[ ]', 'The previous or next change'], [', .', 'The previous or next pet'], ['P', 'The next problem'],
  ['W A S D', 'Move the map'], ['+ -', 'Zoom'], ['F', 'Follow the pet'], ['R', 'Show roofs'],
  ['V', 'Turn the side view'], ['/', 'Search the log'], ['↑ ↓', 'In the log, the previous or next line'],
  ['Tab', 'The next button or panel; arrows scroll a panel'], ['?', 'These keys'],
];

export function usePlayback(tick: number, last: number, seek: (tick: number) => void, loops: boolean) {
  const [[playing, setPlaying], [speed, setSpeed]] = [useState(loops), useState(1)];
  useEffect(() => {
    if (!playing) return undefined;
    const [from, began] = [tick >= last ? 0 : tick, performance.now()];
    let shown = tick;
    const timer = setInterval(() => {
      const due = from + Math.floor(((performance.now() - began) / TICK_MILLIS) * speed);
      if (due !== shown) seek(loops ? due % (last + 1) : due);
      if (due >= last && !loops) setPlaying(false);
      shown = due;
    }, TICK_MILLIS / 3);
    return () => clearInterval(timer);
  }, [playing, speed, last]);
  return { playing, setPlaying, speed, setSpeed };
}

interface Props {
  view: View;
  playback: ReturnType<typeof usePlayback>;
  step: (ticks: number) => void;
  skip: (ahead: boolean) => void;
}

export function Controls({ view: { recording, tick, go, keys }, playback, step, skip }: Props) {
  const { title, about, ticks } = recording.heading;
  const help = useRef<HTMLDialogElement>(null);
  const showHelp = () => help.current?.showModal();
  useKeys(keys, { '?': showHelp });
  return (
    <header>
      <div class="heading"><h1>{title}</h1><p class="about" title={about}>{about}</p></div>
      <div class="controls">
        <button class="play" onClick={() => playback.setPlaying(!playback.playing)}>
          {playback.playing ? 'Pause' : 'Play'}
        </button>
        <button aria-label="One tick back" onClick={({ shiftKey }) => step(shiftKey ? -20 : -1)}>−1</button>
        <button aria-label="One tick forward" onClick={({ shiftKey }) => step(shiftKey ? 20 : 1)}>+1</button>
        <button aria-label="Previous change" onClick={() => skip(false)}>‹ change</button>
        <button aria-label="Next change" onClick={() => skip(true)}>change ›</button>
        <select aria-label="Speed" value={playback.speed}
          onChange={(event) => playback.setSpeed(Number(event.currentTarget.value))}>
          {SPEEDS.map((speed) => <option value={speed}>{`${speed}×`}</option>)}
        </select>
        <input type="range" aria-label="Tick" min={0} max={ticks} value={tick}
          onInput={(event) => go({ tick: Number(event.currentTarget.value) })} />
        <span class="clock">{`tick ${tick} of ${ticks} · ${(tick / 20).toFixed(1)} s`}</span>
        <button onClick={showHelp}>Keys</button>
      </div>
      <dialog ref={help} aria-label="Keys">
        <table>{KEYS.map(([key, effect]) => <tr><th>{key}</th><td>{effect}</td></tr>)}</table>
        <button onClick={() => help.current?.close()}>Close</button>
      </dialog>
    </header>
  );
}
