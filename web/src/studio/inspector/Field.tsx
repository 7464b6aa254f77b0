/** @jsxImportSource react */
// A box for one value, of the same type as its default.
import { useState } from 'react';
import { textOf } from '../model/tree';
import type { Value } from '../server';

interface Props {
  label: string;
  like: Value;
  value: unknown;
  choices?: string[];
  onChange: (value: Value) => void;
}

export function Field({ label, like, value, choices, onChange }: Props) {
  // What is being typed may not be a value yet, such as "-" or "0.".
  const [typed, setTyped] = useState<string>();
  if (typeof like === 'boolean') {
    return (
      <input type="checkbox" aria-label={label} checked={/^(true|yes|on)$/i.test(textOf(value))}
        onChange={({ target }) => onChange(target.checked)} />
    );
  }
  if (choices) {
    return (
      <select aria-label={label} value={textOf(value)} onChange={({ target }) => onChange(target.value)}>
        {[...new Set([...choices, textOf(value)])].map((choice) => <option key={choice}>{choice}</option>)}
      </select>
    );
  }
  const shown = typed ?? [value].flat().map(textOf).join('\n');
  const asNumber = (text: string) => (text.trim() ? Number(text.replace(',', '.')) : NaN);
  const box = {
    'aria-label': label,
    value: shown,
    spellCheck: false,
    onBlur: () => setTyped(undefined),
    onChange: ({ target: { value: text } }: { target: { value: string } }) => {
      setTyped(text);
      if (Array.isArray(like)) onChange(text.split('\n').map((item) => item.trim()).filter(Boolean));
      else if (typeof like === 'string') onChange(text);
      else if (Number.isFinite(asNumber(text))) onChange(asNumber(text));
    },
  };
  if (Array.isArray(like)) {
    return <textarea {...box} rows={Math.min(6, shown.split('\n').length + 1)} placeholder="One on each line" />;
  }
  const isNumber = typeof like === 'number';
  return <input {...box} inputMode={isNumber ? 'decimal' : 'text'} aria-invalid={isNumber && isNaN(asNumber(shown))} />;
}
