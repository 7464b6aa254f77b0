import { useEffect, useState } from 'react';
import { reason } from '../server';

/** Keystrokes closer together than this make one request. */
const PAUSE_MILLIS = 80;

interface Latest<Answer> {
  /** The last that came. It stays while the next is on its way, and when that is refused. */
  answer?: Answer;
  refusal?: string;
  isCurrent: boolean;
}

/** Asks the server again whenever the key changes. One request is out at a time, and only the newest waits. */
export function useLatest<Answer>(key: string, ask: () => Promise<Answer | undefined>): Latest<Answer> {
  const [got, setGot] = useState<{ key?: string; answer?: Answer; refusal?: string }>({});
  const [line] = useState({ end: Promise.resolve() });
  useEffect(() => {
    let isWanted = true;
    const run = () => (isWanted ? ask().then(
      (answer) => setGot({ key, answer }),
      (error) => setGot(({ answer }) => ({ key, answer, refusal: reason(error) })),
    ) : undefined);
    const timer = setTimeout(() => (line.end = line.end.then(run)), PAUSE_MILLIS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [key]);
  return { ...got, isCurrent: got.key === key };
}
