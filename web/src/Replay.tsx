import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Controls, usePlayback } from './Controls';
import { Decisions } from './decisions/Decisions';
import { useKeys } from './keys';
import { Maps } from './map/Maps';
import { Log } from './panels/Log';
import { Memories, Pets, Standings } from './panels/Pet';
import { Problems } from './panels/Problems';
import { Timeline } from './panels/Timeline';
import type { Actor } from './recording/actor';
import { Mind } from './recording/history';
import { problemsOf } from './recording/problems';
import type { Recording } from './recording/recording';
import { indexAt } from './recording/search';
import { changesOf } from './recording/story';

export interface Moment {
  tick: number;
  pet: Actor | undefined;
}

interface Props {
  recording: Recording;
  moment: Moment;
  onMoment: (moment: Moment) => void;
  /** The element whose keys work the replay. Without one, they work while the focus is inside the replay. */
  keys?: HTMLElement;
  /** Whether it plays by itself, and begins again at its end. */
  loops?: boolean;
}

/** What every part of a replay is given. */
export interface View extends Moment {
  recording: Recording;
  mind: Mind;
  /** Pauses, and goes to a tick or a pet. It is the same function for as long as the replay is shown. */
  go: (to: Partial<Moment>) => void;
  keys: HTMLElement | null;
}

/** A whole replay, which fills its parent. The caller keeps the moment that it shows. */
export function Replay({ recording, moment, onMoment, keys, loops = false }: Props) {
  const { tick, pet } = moment;
  const [root, setRoot] = useState<HTMLElement | null>(null);
  const show = (to: Partial<Moment>) => {
    const { pet, tick } = { ...now.current.moment, ...to };
    onMoment((now.current.moment = { pet, tick: recording.clamp(tick) }));
  };
  const now = useRef({ moment, show });
  useLayoutEffect(() => void (now.current = { moment, show }));
  const playback = usePlayback(tick, recording.heading.ticks, (tick) => now.current.show({ tick }), loops);
  const [go] = useState(() => (to: Partial<Moment>) => {
    if (to.tick !== undefined) playback.setPlaying(false);
    now.current.show(to);
  });
  const mind = new Mind(recording.historyOf(pet), tick);
  const view: View = { recording, tick, pet, mind, go, keys: keys ?? root };
  const problems = useMemo(() => problemsOf(recording), [recording]);
  const changes = useMemo(() => changesOf(recording, pet), [recording, pet]);

  const step = (ticks: number) => go({ tick: now.current.moment.tick + ticks });
  const skip = (ahead: boolean) =>
    go({ tick: changes[ahead ? indexAt(changes, tick) + 1 : indexAt(changes, tick - 1)]?.tick ?? tick });
  const turn = (by: number) => {
    const { pets } = recording;
    if (pet) go({ pet: pets.at((pets.indexOf(pet) + by) % pets.length) });
  };
  useKeys(view.keys, {
    ' ': () => playback.setPlaying(!playback.playing),
    ArrowLeft: ({ shiftKey }) => step(shiftKey ? -20 : -1),
    ArrowRight: ({ shiftKey }) => step(shiftKey ? 20 : 1),
    Home: () => go({ tick: 0 }),
    End: () => go({ tick: recording.heading.ticks }),
    '[': () => skip(false),
    ']': () => skip(true),
    ',': () => turn(-1),
    '.': () => turn(1),
  });

  return (
    <div class="replay" ref={setRoot} tabIndex={-1}>
      <Controls view={view} playback={playback} step={step} skip={skip} />
      <Problems view={view} problems={problems} />
      <div class="columns">
        <div class="column">
          <Maps view={view} />
          <Timeline view={view} />
          <Decisions view={view} />
        </div>
        <aside class="column">
          <Pets view={view} problems={problems} />
          <Standings view={view} />
          <Memories view={view} />
          <Log view={view} />
        </aside>
      </div>
    </div>
  );
}
