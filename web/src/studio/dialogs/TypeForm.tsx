/** @jsxImportSource react */
// Making a custom action or condition, or changing the description and variables of one.
import { useState } from 'react';
import { Field } from '../inspector/Field';
import { blankScript, type Form, isLuaName, withForm } from '../model/script';
import { spoken } from '../model/tree';
import type { Value } from '../server';
import { asName, nameObjection, useEditor } from '../state/editor';
import { Dialog } from './Dialog';

const BLANKS: Record<string, Value> = { Number: 0, Text: '', 'Yes or no': false, List: [] };

type Row = Form['variables'][number];

function VariableRow({ row, onChange }: { row: Row; onChange: (row: Row | undefined) => void }) {
  const sort = Object.keys(BLANKS).find((it) => typeof BLANKS[it] === typeof row.value);
  return (
    <div className="variable" role="group" aria-label="Variable">
      <input aria-label="Variable name" placeholder="name" value={row.name}
        onChange={({ target }) => onChange({ ...row, name: target.value.replaceAll(' ', '_') })} />
      <select aria-label="Variable type" value={sort}
        onChange={({ target }) => onChange({ ...row, value: BLANKS[target.value] ?? 0 })}>
        {Object.keys(BLANKS).map((it) => <option key={it}>{it}</option>)}
      </select>
      <Field key={sort} label="Default" like={row.value} value={row.value}
        onChange={(value) => onChange({ ...row, value })} />
      <input aria-label="Help" placeholder="what it means" value={row.help}
        onChange={({ target }) => onChange({ ...row, help: target.value })} />
      <button type="button" aria-label="Remove this variable" onClick={() => onChange(undefined)}>×</button>
    </div>
  );
}

export function TypeForm({ name: edited, close }: { name?: string; close: () => void }) {
  const { files, types, say } = useEditor();
  const [typed, setTyped] = useState(edited ?? '');
  const [model, setModel] = useState(types.get(edited ?? ''));
  const [kind, setKind] = useState<'action' | 'condition'>(model?.kind === 'condition' ? 'condition' : 'action');
  const [form, setForm] = useState<Form>(model ?? { description: '', variables: [] });
  const { description, variables } = form;
  const name = typed === edited ? edited : asName(typed);

  const script = withForm(model?.file ? files.text(model.file) ?? '' : blankScript(kind, form), form);
  const names = variables.map((row) => row.name);
  const odd = names.find((it, index) => !isLuaName(it) || names.indexOf(it) !== index);
  const taken = nameObjection(files, ['pet_nodes'], name) ?? (types.has(name) ? 'That is a built-in node.' : undefined);
  const objection = name && ((name === edited ? undefined : taken)
    ?? (odd && `“${odd}” cannot name a variable. Use letters, digits and _, and each name once.`)
    ?? (script ? undefined : 'This script declares its variables in its own way. Change them in the script.'));
  const apply = () => {
    files.edit({ [name === edited && model?.file ? model.file : `pet_nodes/${name}.lua`]: script });
    if (name !== edited) say(`“${spoken(name)}” is in the list. Drag it onto the canvas to write its script.`);
    close();
  };
  const copyFrom = (other: string) => {
    const type = types.get(other);
    setModel(type);
    if (type) setForm({ description: description || type.description, variables: type.variables });
  };
  const setRows = (rows: Row[]) => setForm({ description, variables: rows });
  return (
    <Dialog title={edited ? `The node type “${spoken(edited)}”` : 'New node type'} close={close} objection={objection}
      action={[!edited ? 'Create' : name === edited ? 'Apply' : 'Make a copy', apply]}>
      <label className="row">
        <span>Name</span>
        <input value={typed} placeholder="such as bark" onChange={({ target }) => setTyped(target.value)} />
      </label>
      {!edited && (
        <div className="row">
          <span>Kind</span>
          <select aria-label="Kind" value={kind}
            onChange={({ target }) => (setKind(target.value as typeof kind), setModel(undefined))}>
            <option value="action">Action: it does something</option>
            <option value="condition">Condition: it answers yes or no</option>
          </select>
        </div>
      )}
      {!edited && (
        <div className="row">
          <span>Script</span>
          <select aria-label="Start from" value={model?.name ?? ''} onChange={({ target }) => copyFrom(target.value)}>
            <option value="">A new one</option>
            {[...types.values()].filter((it) => it.file && it.kind === kind).map((it) => (
              <option key={it.name} value={it.name}>A copy of “{spoken(it.name)}”</option>
            ))}
          </select>
        </div>
      )}
      <label className="row">
        <span>Description</span>
        <input value={description} onChange={({ target }) => setForm({ description: target.value, variables })} />
      </label>
      <h3>Variables</h3>
      {variables.map((row, index) => (
        <VariableRow key={index} row={row}
          onChange={(to) => setRows(variables.toSpliced(index, 1, ...(to ? [to] : [])))} />
      ))}
      <button type="button" onClick={() => setRows([...variables, { name: '', value: 0, help: '' }])}>
        Add a variable
      </button>
      {edited && <p>Nodes that are on a canvas keep their own values.</p>}
    </Dialog>
  );
}
