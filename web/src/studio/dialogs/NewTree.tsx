/** @jsxImportSource react */
import { useState } from 'react';
import bodyguard from '../../../../examples/pet_behaviors/bodyguard.tree.yml';
import retriever from '../../../../examples/pet_behaviors/retriever.tree.yml';
import shy from '../../../../examples/pet_behaviors/shy.tree.yml';
import { asName, nameObjection, useEditor } from '../state/editor';
import { Dialog } from './Dialog';

const EMPTY = 'priority: 8\nonly_when_needed: true\nnodes: {}\n';
/** Each with the playground that shows it off. */
const STARTS = [
  ['Nothing', 'Only the root.', EMPTY, 'A visitor comes by'],
  ['A guard', 'Defends its owner.', bodyguard, 'Monsters attack'],
  ['A fetcher', 'Brings back sticks.', retriever, 'A walk and a stick'],
  ['A shy animal', 'Runs from players who do not sneak.', shy, 'A visitor comes by'],
] as const;

export function NewTree({ close, setScene }: { close: () => void; setScene: (scene: string) => void }) {
  const { files, open } = useEditor();
  const [[typed, setTyped], [start, setStart]] = [useState(''), useState<(typeof STARTS)[number]>(STARTS[0])];
  const name = asName(typed);
  const create = () => {
    const path = `pet_behaviors/${name}.tree.yml`;
    files.edit({ [path]: start[2] });
    open(path);
    setScene(start[3]);
    close();
  };
  return (
    <Dialog title="New tree" close={close} action={['Create', create]}
      objection={name && nameObjection(files, ['pet_behaviors'], name)}>
      <label className="row">
        <span>Name</span>
        <input value={typed} placeholder="such as watchdog" onChange={({ target }) => setTyped(target.value)} />
      </label>
      <h3>Start from</h3>
      {STARTS.map((it) => (
        <label className="choice" key={it[0]}>
          <input type="radio" name="start" checked={it === start} onChange={() => setStart(it)} />
          {it[0]} <small>{it[1]}</small>
        </label>
      ))}
    </Dialog>
  );
}
