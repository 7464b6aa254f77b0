/** @jsxImportSource react */
import { type ReactNode, useState } from 'react';
import { connect, escaped, objection, remove, setHead, settingsOf, update } from '../model/edits';
import { room, type Variable, variablesFor } from '../model/kinds';
import { branch, type Id, parentOf, ROOT, spoken, titleOf, type Tree, type TreeNode } from '../model/tree';
import { useEditor } from '../state/editor';
import type { Asked } from '../Studio';
import { Field } from './Field';
import { Script } from './Script';

interface Props {
  tree: Tree;
  id: Id;
  node: TreeNode;
  ask: (asked: Asked) => void;
  buttons: ReactNode;
}

function withValue(tree: Tree, id: Id, name: string, value: unknown): Tree {
  const entries = Object.entries({ ...tree.nodes.get(id)?.with, [name]: value });
  return update(tree, id, { with: Object.fromEntries(entries.filter(([, it]) => it !== undefined)) });
}

/** A variable has a value of its own, or reads a setting, which each species can change. */
function VariableRow({ tree, id, node, variable }: Pick<Props, 'tree' | 'id' | 'node'> & { variable: Variable }) {
  const { change } = useEditor();
  const { name, value: like, help, choices } = variable;
  const [given, settings] = [node.with[name] ?? escaped(like), settingsOf(tree)];
  const setting = typeof given === 'string' ? /^\$([\p{L}_]\S*)$/u.exec(given)?.[1] : undefined;
  const value = setting ? settings[setting] ?? like : typeof given === 'string' ? given.replace(/^\$\$/, '$') : given;
  const withSetting = (old: Tree, key: string, to: unknown) =>
    setHead(old, { settings: { ...settingsOf(old), [key]: to } });
  const share = (old: Tree) => {
    if (setting) return withValue(old, id, name, escaped(value));
    let key = name;
    for (let number = 2; Object.hasOwn(settings, key); number++) key = `${name}_${number}`;
    return withValue(withSetting(old, key, value), id, name, `$${key}`);
  };
  return (
    <div className="row">
      <span>{spoken(name)}</span>
      <Field label={spoken(name)} {...{ like, value, choices }} onChange={(to) => change(
        (old) => (setting ? withSetting(old, setting, to) : withValue(old, id, name, escaped(to))), `${id} ${name}`)} />
      <button aria-pressed={Boolean(setting)} aria-label={`Let species change ${name}`} onClick={() => change(share)}
        title="Make it a setting, which each species can change in its pet file">⚙</button>
      <small>{help}{setting && ` This is the tree’s setting “${setting}”.`}</small>
    </div>
  );
}

export function NodeForm({ tree, id, node, ask, buttons }: Props) {
  const { types, change, problems, say, files } = useEditor();
  const type = types.get(node.type);
  const file = type?.file ?? files.paths().find((it) => it.toLowerCase() === `pet_nodes/${node.type}.lua`);
  const variables = variablesFor(type, node.with);
  const strays = Object.keys(node.with).filter((name) => type && !variables.some((it) => it.name === name));
  const [parent, order] = [parentOf(tree, id), branch(tree, ROOT)];
  const rehang = (to: Id) => change((old) => {
    const loose = remove(old, [], [...old.nodes.keys()].map((from) => [from, id]));
    const why = to && objection(loose, types, to, id);
    say(why);
    return why ? old : to ? connect(loose, to, id) : loose;
  });
  const parents = [...tree.nodes]
    .filter(([it, { type }]) => it === parent || (it !== id && room(types.get(type)?.kind)));
  const [isScriptOpen] = useState(!type || (file ?? '') in files.unsaved());
  const lost = node.children.filter((child) => !tree.nodes.has(child));
  return (
    <>
      <h2><span>{spoken(node.type)} <small className={type?.kind}>{type?.kind} · id {id}</small></span>{buttons}</h2>
      <p>{type?.description}</p>
      {problems.filter(({ nodes }) => nodes.includes(id)).map(({ text, stops }, index) => (
        <p key={index} className={stops ? 'error' : 'doubt'}>{text}</p>
      ))}
      {!order.includes(id) && <p className="doubt">It does not hang from the root, so it never runs.</p>}
      {lost.length > 0 && (
        <button onClick={() => change((old) => remove(old, lost))}>Forget the children that do not exist</button>
      )}
      <label className="row">
        <span>Name</span>
        <input value={node.name ?? ''} placeholder={spoken(node.type)} maxLength={60} onChange={({ target }) =>
          change((old) => update(old, id, { name: target.value || undefined }), `${id} name`)} />
      </label>
      {variables.map((variable) => <VariableRow key={variable.name} {...{ tree, id, node, variable }} />)}
      {strays.map((name) => (
        <div className="row" key={name}>
          <span className="error">{name}</span>
          <button onClick={() => change((old) => withValue(old, id, name, undefined))}>Remove this variable</button>
        </div>
      ))}
      <div className="row">
        <span>Hangs from</span>
        <select aria-label="Hangs from" value={parent ?? ''} onChange={({ target }) => rehang(target.value)}>
          <option value="">Nothing</option>
          {parents.map(([it, other]) => (
            <option key={it} value={it}>{order.indexOf(it) > 0 && `${order.indexOf(it)}. `}{titleOf(other)}</option>
          ))}
        </select>
      </div>
      {file && (
        <details open={isScriptOpen}>
          <summary>Script</summary>
          <p>
            Every “{spoken(node.type)}” node runs {file}.{' '}
            {type && <button onClick={() => ask({ for: 'type', name: node.type })}>Edit the type…</button>}
          </p>
          <Script path={file} />
        </details>
      )}
    </>
  );
}
