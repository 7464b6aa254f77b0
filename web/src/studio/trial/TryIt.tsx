/** @jsxImportSource react */
// The replay beside the canvas.
import { h, render } from 'preact';
import { useEffect, useRef, useState } from 'react';
import { type Moment, Replay } from '../../index';
import { stem } from '../model/tree';
import { write } from '../model/yaml';
import { reason, server } from '../server';
import { useEditor } from '../state/editor';
import { captionAt, firstUser, type Live, liveAt, STILL } from './live';
import { cast, PLAYGROUNDS, STAND_IN } from './playgrounds';
import type { Trial } from './trial';

interface Props {
  trial: Trial;
  onLive: (live: Live) => void;
}

/** An edit keeps the moment, so that its effect shows at once. Another scene starts from its beginning. */
function Player({ trial: { played }, onLive }: Props) {
  const holder = useRef<HTMLDivElement>(null);
  const [caption, setCaption] = useState('');
  const [kept] = useState({ tick: 1, pet: '', live: '' });
  useEffect(() => {
    const element = holder.current;
    if (!element || !played) return;
    const { recording, path, tree } = played;
    const show = (moment: Moment, isChoice = true) => {
      if (isChoice) Object.assign(kept, { tick: moment.tick, pet: moment.pet?.name });
      render(h(Replay, { recording, moment, onMoment: show, loops: true }), element);
      setCaption(captionAt(recording, moment));
      const live = liveAt(recording, moment, path, tree);
      const digest = JSON.stringify([live.standing, ...live.statuses]);
      if (digest !== kept.live) onLive(live);
      kept.live = digest;
    };
    const pet = recording.pets.find(({ name }) => name === kept.pet) ?? firstUser(recording, path) ?? recording.pets[0];
    show({ tick: recording.clamp(kept.tick), pet }, false);
  }, [played]);
  useEffect(() => {
    const element = holder.current;
    return () => {
      if (element) render(null, element);
      onLive(STILL);
    };
  }, []);
  return <><div className="player" ref={holder} /><p className="caption">{caption}</p></>;
}

export function TryIt({ trial, onLive }: Props) {
  const { files, path = '', say, problems } = useEditor();
  const { scene, playground, species, users, played, refusal } = trial;
  const [isLarge, setLarge] = useState(false);

  const keep = async (text: string) => {
    const name = `scenes/${stem(path)}_${scene.toLowerCase().replaceAll(' ', '_')}.yml`;
    setLarge(false);
    await server.save(name, cast(text, species) + write({ expect: [{ pet: 'Pet', runs: stem(path) }] }), null);
    await files.refresh();
    trial.setScene(name);
    say(`Saved ${name}. You can change it in a text editor, and \`petmind test scenes\` checks it.`);
  };
  const isStopped = problems.some(({ nodes, stops }) => stops && nodes.length > 0);
  const idle = isStopped ? 'The pet runs this tree once nothing in it is red.' : 'No pet in this scene runs this tree.';
  const verdict = refusal ?? (!played ? 'Setting the scene…'
    : trial.isEmpty ? 'The pet starts as soon as something hangs from the root.' : !trial.isUsed ? idle
      : played.unmet[0] ? `The scene fails at ${played.unmet[0]}`
        : played.claims > 0 ? 'The scene passes.' : played.recording.heading.about.replace(/ Seed \d+\.$/, ''));
  const tone = refusal || played?.unmet[0] ? 'error' : played?.claims && trial.isUsed ? 'passes' : '';
  return (
    <section className={`try ${isLarge ? 'large' : ''}`} aria-label="Try it">
      <h2>
        Try it
        <select aria-label="Scene" value={scene} onChange={({ target }) => trial.setScene(target.value)}>
          <optgroup label="Playgrounds">{[...PLAYGROUNDS.keys()].map((it) => <option key={it}>{it}</option>)}</optgroup>
          <optgroup label="Your scenes">{files.scenes.map((it) => <option key={it}>{it}</option>)}</optgroup>
        </select>
        {playground && users.length > (isLarge ? 0 : 1) && (
          <select aria-label="Species" value={species} onChange={({ target }) => trial.setSpecies(target.value)}>
            {users.map((it) => <option key={it}>{it}</option>)}
            <option value={STAND_IN}>a plain wolf</option>
          </select>
        )}
        {playground && isLarge && species !== STAND_IN && (
          <button onClick={() => void keep(playground).catch((error) => say(`Not saved. ${reason(error)}`))}>
            Save as a scene
          </button>
        )}
        <button aria-expanded={isLarge} title="The whole replay, with its timeline and log"
          onClick={() => setLarge(!isLarge)}>{isLarge ? 'Back to the canvas' : 'Details'}</button>
      </h2>
      <p className={`verdict ${tone}`} title={verdict}>{verdict}</p>
      {played ? <Player key={`${played.path} ${played.scene}`} trial={trial} onLive={onLive} />
        : <div className="player" />}
    </section>
  );
}
