/** @jsxImportSource react */
import { setHead, settingsOf } from '../model/edits';
import type { Variable } from '../model/kinds';
import { spoken, stem, textOf, type Tree } from '../model/tree';
import type { Value } from '../server';
import { useEditor } from '../state/editor';
import { Field } from './Field';

const KEYS: [string, Variable][] = [
  ['About', { name: 'about', value: '', help: '' }],
  ['Priority', { name: 'priority', value: 0,
    help: 'The lower number goes first. Staying has 5, following the owner 10, and wandering 20.' }],
  ['Only when needed', { name: 'only_when_needed', value: false,
    help: 'While none of its conditions hold, the pet does its other things.' }],
  ['Ticks per step', { name: 'tick_interval', value: 1, help: 'With 1, it thinks twenty times a second.' }],
];

export function TreeForm({ tree }: { tree: Tree }) {
  const { path = '', change } = useEditor();
  const settings = Object.entries(settingsOf(tree));
  const isRead = (name: string) => [...tree.nodes.values()].some((it) => Object.values(it.with).includes(`$${name}`));
  const set = (name: string, to: Value | undefined) =>
    change((old) => setHead(old, { settings: { ...settingsOf(old), [name]: to } }), `setting ${name}`);
  return (
    <>
      <h2><span>The tree “{stem(path)}”</span></h2>
      <p>Click a node to change what it does.</p>
      {KEYS.map(([label, { name, value, help }]) => (
        <div className="row" key={name}>
          <span>{label}</span>
          <Field label={label} like={value} value={tree.head[name] ?? value}
            onChange={(to) => change((old) => setHead(old, { [name]: to === '' ? undefined : to }), name)} />
          <small>{help}</small>
        </div>
      ))}
      {tree.head.controls !== undefined && (
        <div className="row">
          <span>Controls</span>
          <span>{[tree.head.controls].flat().map(textOf).join(', ') || 'none'}</span>
          <button onClick={() => change((old) => setHead(old, { controls: undefined }))}>Take what it uses</button>
        </div>
      )}
      {settings.length > 0 && <h3>Settings, which each species can change</h3>}
      {settings.map(([name, value]) => (
        <div className="row" key={name}>
          <span>{spoken(name)}</span>
          <Field label={spoken(name)} like={(value ?? '') as Value} value={value} onChange={(to) => set(name, to)} />
          {!isRead(name) && <button title="No node reads it. Remove it" onClick={() => set(name, undefined)}>×</button>}
        </div>
      ))}
    </>
  );
}
