// The stand-alone page: one replay that fills the window, with its moment in the address.
import { render } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Moment, type Recording, Replay, unpack } from './index';

/** Browsers refuse more than a few changes of address a second. */
const ADDRESS_MILLIS = 350;

function momentInAddress(recording: Recording): Moment {
  const address = new URLSearchParams(location.hash.slice(1));
  const tick = Math.floor(Number(address.get('tick') ?? 1)) || 0;
  const pet = recording.pets.find(({ name }) => name === address.get('pet')) ?? recording.pets[0];
  return { tick: recording.clamp(tick), pet };
}

function Page({ recording }: { recording: Recording }) {
  const [moment, setMoment] = useState(() => momentInAddress(recording));
  const [address] = useState({ wanted: '', timer: 0 });
  useEffect(() => {
    addEventListener('hashchange', () => setMoment(momentInAddress(recording)));
  }, [recording]);
  useEffect(() => {
    const { tick, pet } = moment;
    address.wanted = `#${new URLSearchParams({ tick: String(tick), ...(pet && { pet: pet.name }) })}`;
    address.timer ||= setTimeout(() => {
      address.timer = 0;
      history.replaceState(null, '', address.wanted);
    }, ADDRESS_MILLIS);
  }, [moment, address]);
  return <Replay recording={recording} moment={moment} onMoment={setMoment} keys={document.documentElement} />;
}

unpack(document.getElementById('data')?.textContent ?? '').then((recording) => {
  document.title = `${recording.heading.title} · PetMind replay`;
  render(<Page recording={recording} />, document.body.appendChild(document.createElement('main')));
}, (cause: unknown) => {
  document.body.append(`This replay is damaged, or the browser is older than 2023: ${String(cause)}`);
});
